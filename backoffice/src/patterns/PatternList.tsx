import { MAX_OWN_PATTERNS } from '@bingo-hall/shared/patterns';
import { refusal } from '@bingo-hall/shared/refusals';
import { Alert, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { List, useListContext } from 'react-admin';
import { EditButtons } from '../forms';
import { useTranslate } from '../i18n';
import { Fetched, NewButton, Note, Row, Section, Tiles, useRefusalText } from '../ui';
import { BoardPicture } from './BoardPicture';
import { Gallery } from './Gallery';
import { neededText, PatternForm, type OwnPattern } from './PatternForm';

function PatternTile({ pattern }: { readonly pattern: OwnPattern }): ReactElement {
  const t = useTranslate();
  return (
    <Section title={pattern.name}>
      <Row sx={{ gap: 1.5, fontSize: '0.75rem' }}>
        {pattern.boards.map((board) => (
          <BoardPicture key={board} board={board} />
        ))}
      </Row>
      <Row sx={{ mt: 1, mb: -1 }}>
        <Typography variant="body2" sx={{ flex: 1 }}>
          {neededText(pattern.needed, pattern.boards.length, t)}
        </Typography>
        <EditButtons
          resource="patterns"
          record={pattern}
          form={<PatternForm pattern={pattern} />}
        />
      </Row>
    </Section>
  );
}

function PatternTiles(): ReactElement {
  const t = useTranslate();
  const full = useRefusalText()(refusal('ownPatternsFull', MAX_OWN_PATTERNS));
  return (
    <Fetched query={useListContext<OwnPattern>()}>
      {(patterns) => (
        <>
          {patterns.length < MAX_OWN_PATTERNS ? (
            <NewButton label="patterns.add" dialog={<PatternForm />} />
          ) : (
            <Alert severity="info">{full}</Alert>
          )}
          {patterns.length === 0 && <Note>{t('patterns.none')}</Note>}
          <Tiles tileWidth="20rem" sx={{ gap: 2, alignItems: 'start', overflowWrap: 'anywhere' }}>
            {patterns.map((pattern) => (
              <PatternTile key={pattern.id} pattern={pattern} />
            ))}
          </Tiles>
        </>
      )}
    </Fetched>
  );
}

export default function PatternList(): ReactElement {
  return (
    <List resource="patterns" perPage={MAX_OWN_PATTERNS} disableSyncWithLocation>
      <Typography>{useTranslate()('patterns.intro')}</Typography>
      <PatternTiles />
      <Gallery />
    </List>
  );
}
