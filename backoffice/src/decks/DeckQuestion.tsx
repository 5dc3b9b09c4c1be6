import type { DeckChoice, SeveralDecksError } from '@bingo-hall/shared/decks';
import { Button, List, ListItemButton, ListItemText, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { Row, Rows, useRefusalText } from '../ui';
import { placeInFile } from './DraftCards';

interface DeckQuestionProps {
  readonly question: SeveralDecksError;
  readonly onChoose: (choice: DeckChoice) => void;
  readonly onBack: () => void;
}

/** Asks which of a file's decks the hall plays with. */
export function DeckQuestion({ question, onChoose, onBack }: DeckQuestionProps): ReactElement {
  const t = useTranslate();
  const refusalText = useRefusalText();
  return (
    <Rows sx={{ gap: 1.5 }}>
      <Typography role="alert">{refusalText(question.refusal)}</Typography>
      <List component="div" disablePadding sx={{ display: 'grid', gap: 1 }}>
        {question.decks.map(({ name, count, source }, index) => (
          <ListItemButton
            key={index}
            autoFocus={index === 0}
            onClick={() => onChoose(index + 1)}
            sx={{ border: 1, borderColor: 'divider', borderRadius: 1 }}
          >
            <ListItemText
              primary={name || t('decks.deckNumber', { number: index + 1 })}
              secondary={[t('decks.cardCount', { count }), source && placeInFile(source, t)]
                .filter(Boolean)
                .join(' · ')}
            />
          </ListItemButton>
        ))}
      </List>
      <Row>
        <Button variant="outlined" onClick={() => onChoose('all')}>
          {t('decks.allAsOne')}
        </Button>
        <Button onClick={onBack}>{t('ra.action.back')}</Button>
      </Row>
    </Rows>
  );
}
