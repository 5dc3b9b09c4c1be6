export default function VoiceSettings(): null {
  return null;
}
