import { expect, test } from 'vitest';
import { flattenFilter, nestFilter } from './flat-params';

const read = (search) => {
  const params = Object.fromEntries(new URLSearchParams(nestFilter(search)));
  return params.filter ? { ...params, filter: JSON.parse(params.filter) } : params;
};

test.each([
  ['', {}],
  ['?tab=till&view=weekly', {}],
  ['?q=bole&page=2', { filter: { q: 'bole' }, page: '2' }],
  ['?firstNumber=3&q=12', { filter: { firstNumber: 3, q: '12' } }],
  ['?startDate=2027-01-01&endDate=', { filter: { startDate: '2027-01-01' } }],
  // Both ends open is all time, where no filter at all is the page's usual range.
  ['?startDate=&endDate=', { filter: {} }],
  ['?startDate=2027-02-30&endDate=2027-03-01', {}],
  ['?startDate=2027-03-02&endDate=2027-03-01&mark=open', { filter: { mark: 'open' } }],
])('the address %s gives the list %j', (search, state) => {
  expect(read(search)).toEqual(state);
});

test("a list's state goes into plain parameters, beside the page's tab", () => {
  const filter = JSON.stringify({ q: 'a&b=ሀ', startDate: '2027-01-01' });
  const search = new URLSearchParams({ filter, sort: 'wallet', order: 'DESC', perPage: '25' });
  const flat = flattenFilter(`?${search}`, '?tab=games&q=old&page=3');
  expect(Object.fromEntries(new URLSearchParams(flat))).toEqual({
    tab: 'games',
    q: 'a&b=ሀ',
    startDate: '2027-01-01',
    sort: 'wallet',
    order: 'DESC',
  });
  expect(read(flat).filter).toEqual(JSON.parse(filter));
});
