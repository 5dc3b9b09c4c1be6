import type { AnswerOf } from '@bingo-hall/shared/contract';
import { MAX_ROOM_NAME_LENGTH } from '@bingo-hall/shared/room';
import { Box, GlobalStyles, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { renderSVG } from 'uqr';
import { PUBLIC_URL } from '../api';
import { ActionForm, FormDialog, LineInput, type Typed } from '../forms';
import { useCatalogue } from '../i18n';
import { useApi, useApiQuery } from '../providers';
import {
  DialogButton,
  Facts,
  FetchedForForm,
  Note,
  PrintButton,
  Row,
  Rows,
  Section,
  Tiles,
} from '../ui';

type Room = AnswerOf<'room'>;

const NOT_IN_PRINT = { displayPrint: 'none' };
const IS_THIS_COMPUTER_ONLY = /^(localhost|127\.|\[::1\])/.test(new URL(PUBLIC_URL).hostname);

function Address({ url }: { readonly url: string }): ReactElement {
  return (
    <Link href={url} target="_blank">
      {url.replace(/^\w+:\/\//, '')}
    </Link>
  );
}

/** In print it is a poster for the wall. */
function RoomCode({ code, name }: Room & { readonly code: string }): ReactElement {
  const api = useApi();
  const texts = useCatalogue().room;
  const [tv = '', play = ''] = ['tv', 'play'].map(
    (page) => new URL(`/${page}/${code}`, PUBLIC_URL).href,
  );
  return (
    <Rows>
      <GlobalStyles styles={{ '@media print': { 'h1, h2': { display: 'none' } } }} />
      <Box sx={{ textAlign: 'center' }}>
        <Typography sx={{ display: 'none', displayPrint: 'block', fontSize: '2.5rem' }}>
          <b>{name}</b>
          <br />
          {texts.poster}
        </Typography>
        <Box
          component="img"
          alt={play}
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(play, { border: 3 }))}`}
          sx={{ width: 160, '@media print': { width: '13cm' } }}
        />
        <Typography
          aria-label={texts.code}
          sx={{ fontSize: '2rem', fontWeight: 700, letterSpacing: 4 }}
        >
          {code}
        </Typography>
      </Box>
      <Facts facts={{ 'room.tv': <Address url={tv} />, 'room.play': <Address url={play} /> }} />
      {IS_THIS_COMPUTER_ONLY && <Note sx={{ color: 'warning.main' }}>{texts.unreachable}</Note>}
      <Row sx={NOT_IN_PRINT}>
        <PrintButton />
        <DialogButton
          label="forms.replaceRoomCode.submit"
          dialog={
            <FormDialog
              name="replaceRoomCode"
              onSubmit={(_, key) => api.openRoom({ body: {}, key })}
            />
          }
        />
        <DialogButton
          label="forms.closeRoom.submit"
          dialog={<FormDialog name="closeRoom" onSubmit={(_, key) => api.closeRoom({ key })} />}
        />
      </Row>
    </Rows>
  );
}

function RoomForm({ code, name, allowsAutoMarking }: Room): ReactElement {
  const api = useApi();
  const texts = useCatalogue().room;
  const save = code ? api.updateRoom : api.openRoom;
  return (
    <ActionForm<{ name: Typed; allowsAutoMarking: boolean }>
      name={code ? 'updateRoom' : 'openRoom'}
      defaultValues={{ name, allowsAutoMarking }}
      onSubmit={(values, key) => save({ body: { ...values, name: values.name ?? '' }, key })}
    >
      <LineInput source="name" label={texts.name} maxLength={MAX_ROOM_NAME_LENGTH} />
      <BooleanInput
        source="allowsAutoMarking"
        label={texts.autoMarking}
        helperText={texts.autoMarkingHint}
        sx={{ mb: 2 }}
      />
    </ActionForm>
  );
}

export default function RoomSettings(): ReactElement {
  const texts = useCatalogue().room;
  const query = useApiQuery('room', {});
  return (
    <FetchedForForm query={query}>
      {(room) => (
        <Tiles
          tileWidth="22rem"
          sx={{ gap: 2, alignItems: 'start', '@media print': { display: 'block' } }}
        >
          <Box sx={NOT_IN_PRINT}>
            <Section title={texts.title}>
              <Note sx={{ mb: 2 }}>{texts.about}</Note>
              <RoomForm {...room} />
            </Section>
          </Box>
          {room.code && (
            <Section title={texts.code}>
              <RoomCode {...room} code={room.code} />
            </Section>
          )}
        </Tiles>
      )}
    </FetchedForForm>
  );
}
