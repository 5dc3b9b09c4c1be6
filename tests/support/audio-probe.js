// Runs in the page. Records what goes to the speakers, and names the clips in the recording.
window.audioProbe = (() => {
  const THRESHOLD = 0.01;
  const QUIET_SECONDS = 0.55;
  const MAX_LAG = 64;
  const blocks = [];
  const shown = [];

  const RECORDER = `registerProcessor('recorder', class extends AudioWorkletProcessor {
    samples = new Float32Array(4096);
    filled = 0;
    process([[input]]) {
      // Counted from the first, since currentFrame lags while the page is connecting a clip.
      this.frame ??= currentFrame;
      if (input) this.samples.set(input, this.filled);
      this.filled += 128;
      if (this.filled === this.samples.length) {
        this.port.postMessage({ frame: this.frame, samples: this.samples });
        this.frame += this.filled;
        this.samples = new Float32Array(4096);
        this.filled = 0;
      }
      return true;
    }
  })`;

  async function start() {
    const { ctx, masterGain } = window.Howler;
    await ctx.audioWorklet.addModule(
      URL.createObjectURL(new Blob([RECORDER], { type: 'text/javascript' })),
    );
    const recorder = new AudioWorkletNode(ctx, 'recorder');
    recorder.port.onmessage = ({ data }) => blocks.push(data);
    masterGain.connect(recorder).connect(ctx.destination);
    await ctx.resume();
    while (blocks.length < 2) await new Promise((resolve) => setTimeout(resolve, 20));

    new MutationObserver(() => {
      const ball = document.querySelector('.current-ball [role=img]')?.ariaLabel;
      if (ball && ball !== shown.at(-1)?.ball) shown.push({ ball, at: ctx.currentTime });
    }).observe(document.body, { childList: true, subtree: true });
  }

  function recording() {
    const samples = new Float32Array(blocks.at(-1).frame + 4096);
    for (const block of blocks) samples.set(block.samples, block.frame);
    const volume = window.Howler.volume();
    return samples.map((sample) => sample / volume);
  }

  function onsetsIn(samples, sampleRate) {
    const onsets = [];
    let lastLoud = -Infinity;
    samples.forEach((sample, index) => {
      if (Math.abs(sample) <= THRESHOLD) return;
      if (index - lastLoud > QUIET_SECONDS * sampleRate) onsets.push(index);
      lastLoud = index;
    });
    return onsets;
  }

  function correlation(samples, from, clip, step) {
    let [product, heard, known] = [0, 0, 0];
    for (let index = 0; index < clip.length; index += step) {
      const sample = samples[from + index] ?? 0;
      product += sample * clip[index];
      heard += sample * sample;
      known += clip[index] * clip[index];
    }
    return product / Math.sqrt(heard * known);
  }

  function match(samples, onset, { name, clip, lead }) {
    let best = { from: onset - lead, score: -1 };
    for (let from = onset - lead - MAX_LAG; from <= onset - lead + MAX_LAG; from++) {
      const score = correlation(samples, from, clip, 61);
      if (score > best.score) best = { from, score };
    }
    return { name, from: best.from, score: correlation(samples, best.from, clip, 1) };
  }

  /** For each stretch of sound: the clip that fits best, how well, and how well the next one does. */
  async function heard(paths) {
    const { ctx } = window.Howler;
    const samples = recording();
    const clips = await Promise.all(
      paths.map(async (path) => {
        const bytes = await (await fetch(`/static/audio/${path}.m4a`)).arrayBuffer();
        const clip = (await ctx.decodeAudioData(bytes)).getChannelData(0);
        return { name: path, clip, lead: clip.findIndex((sample) => Math.abs(sample) > THRESHOLD) };
      }),
    );
    return onsetsIn(samples, ctx.sampleRate).map((onset) => {
      const [best, next] = clips
        .map((clip) => match(samples, onset, clip))
        .sort((a, b) => b.score - a.score);
      return {
        name: best.name,
        at: best.from / ctx.sampleRate,
        score: best.score,
        nextScore: next?.score ?? 0,
      };
    });
  }

  return { start, heard, shown };
})();
