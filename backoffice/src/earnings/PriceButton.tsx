import type { ButtonProps } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { IS_HALL, IS_PERSON } from '../api';
import { OwnersDialog } from '../auth';
import { useCalendarText } from '../calendar';
import { AmountInput, amountOf, FormDialog } from '../forms';
import { useTranslate } from '../i18n';
import { actionsColumn, type Column } from '../lists';
import { moneyText } from '../numbers';
import { useApi, useCanUse } from '../providers';
import { DialogButton } from '../ui';
import { lacksPrice, priceRateText, type Deal } from './deals';

const ROUTE = IS_HALL || IS_PERSON ? 'enterPrice' : 'enterTradePrice';

interface PriceProps {
  readonly deal: Deal;
  /** Every deal on the page. */
  readonly deals: readonly Deal[];
}

/** The rate shows a price with a digit too many, or too few. */
function PriceOfDeal({ deal }: Pick<PriceProps, 'deal'>): ReactElement {
  const t = useTranslate();
  const price = amountOf(useWatch({ name: 'pricePaid' }));
  const rate = priceRateText(price ?? 0, deal.amount, t);
  return (
    <AmountInput
      source="pricePaid"
      label="statement.price"
      helperText={price === null ? 'money.priceHint' : rate}
      isRequired
      autoFocus
    />
  );
}

function PriceDialog({ deal, deals }: PriceProps): ReactElement {
  const api = useApi();
  const { day } = useCalendarText();
  const { id, deployment, adminId, isSale } = deal;
  const hasOthers = deals.some(
    (each) =>
      each.id !== id &&
      lacksPrice(each) &&
      each.isSale === isSale &&
      each.deployment === deployment &&
      each.adminId === adminId,
  );
  return (
    <FormDialog<{ pricePaid: string; isForAll: boolean }>
      name="enterPrice"
      args={{ amount: moneyText(deal.amount), name: deal.counterparty, day: day(deal.date) }}
      defaultValues={{ pricePaid: deal.price?.toString() ?? '', isForAll: false }}
      onSubmit={(body, key) =>
        api[ROUTE]({ params: { id }, query: { adminId }, body, deployment, key })
      }
    >
      <PriceOfDeal deal={deal} />
      {hasOthers && <BooleanInput source="isForAll" label="earnings.forAll" helperText={false} />}
    </FormDialog>
  );
}

/** Shows nothing to an accountant, or for a deal that came with its price. */
export function PriceButton(props: PriceProps & Pick<ButtonProps, 'color'>): ReactElement | null {
  const { deal, color } = props;
  const mayEnter = useCanUse()(ROUTE, deal.deployment);
  if (!deal.takesPrice || !mayEnter) return null;
  return (
    <DialogButton
      size="small"
      color={color}
      label={lacksPrice(deal) ? 'earnings.enterPrice' : 'common.edit'}
      sx={{ displayPrint: 'none', whiteSpace: 'nowrap' }}
      dialog={
        <OwnersDialog>
          <PriceDialog {...props} />
        </OwnersDialog>
      }
    />
  );
}

/** No column where no deal can be given a price. */
export function priceButtonColumns(deals: readonly Deal[]): Column<Deal>[] {
  const column = actionsColumn<Deal>((deal) => <PriceButton deal={deal} deals={deals} />);
  return deals.some(({ takesPrice }) => takesPrice) ? [column] : [];
}
