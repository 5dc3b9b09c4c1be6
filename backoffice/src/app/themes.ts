import { defaultTheme, type RaThemeOptions } from 'react-admin';
import { PAGE_DEFAULTS } from './list-defaults';

function theme(palette: RaThemeOptions['palette']): RaThemeOptions {
  return {
    palette,
    shape: { borderRadius: 8 },
    sidebar: { width: 244, closedWidth: 54 },
    typography: {
      fontFamily: "Rubik, 'Noto Sans Ethiopic', system-ui, sans-serif",
      h1: { fontSize: '1.4rem', fontWeight: 600, lineHeight: 1.4 },
      h2: { fontSize: '1.02rem', fontWeight: 600, lineHeight: 1.5 },
      button: { textTransform: 'none' },
    },
    components: {
      ...defaultTheme.components,
      ...PAGE_DEFAULTS,
      // An alert may hold what someone typed, with no space to break at.
      MuiAlert: { styleOverrides: { message: { overflowWrap: 'anywhere' } } },
      MuiTableSortLabel: {
        defaultProps: { hideSortIcon: true },
        styleOverrides: {
          root: {
            textDecoration: 'underline dotted',
            textUnderlineOffset: 3,
            '&:focus-visible': { outline: 'auto' },
          },
        },
      },
      MuiTextField: {
        defaultProps: { variant: 'outlined', margin: 'dense', size: 'small', fullWidth: true },
      },
      MuiFormControl: {
        defaultProps: { variant: 'outlined', margin: 'dense', size: 'small', fullWidth: true },
      },
      MuiButton: { defaultProps: { disableElevation: true } },
      // One that is left open by the keyboard's focus must not take the click meant for what it covers.
      MuiTooltip: { defaultProps: { disableInteractive: true } },
      MuiDialog: {
        styleOverrides: {
          // MUI greys a raised surface in the dark, which dims the small print on a dialog.
          paper: { backgroundImage: 'none' },
          // Its margins of 32 leave a small dialog too little of a phone's width.
          paperFullWidth: {
            '&:not(.MuiDialog-paperFullScreen)': { marginInline: 12, width: 'calc(100% - 24px)' },
          },
        },
      },
      // Keeps a paragraph clear of the label that rides on the next field's border.
      MuiTypography: { styleOverrides: { gutterBottom: { marginBottom: 12 } } },
      // Keeps a hint clear of the label that rides on the next field's border.
      MuiFormHelperText: { styleOverrides: { root: { marginBottom: 4 } } },
      MuiTableCell: {
        styleOverrides: {
          root: {
            fontVariantNumeric: 'tabular-nums',
            '&.MuiTableCell-sizeSmall': { padding: '6px 10px' },
            '&&:first-of-type': { paddingLeft: 16 },
            '&&:last-of-type': { paddingRight: 16 },
          },
          head: { fontSize: '0.8rem', lineHeight: 1.25, verticalAlign: 'bottom' },
          footer: { fontSize: '0.875rem', fontWeight: 700, color: 'inherit' },
        },
      },
      RaMenuItemLink: {
        styleOverrides: {
          root: {
            fontSize: '0.92rem',
            '&.RaMenuItemLink-active': {
              fontWeight: 600,
              backgroundColor: 'rgba(120, 140, 220, 0.16)',
            },
          },
        },
      },
    },
  };
}

export const LIGHT_THEME = theme({
  mode: 'light',
  primary: { main: '#2746b8' },
  secondary: { main: '#151e47' },
  success: { main: '#0a6b39' },
  error: { main: '#b3142b' },
  warning: { main: '#8a4b00' },
  background: { default: '#f4f5f9' },
  text: { primary: '#141a33', secondary: '#565f7c' },
});

export const DARK_THEME = theme({
  mode: 'dark',
  primary: { main: '#9db4ff' },
  secondary: { main: '#151e47' },
  success: { main: '#5fdc9a' },
  error: { main: '#ff8f9c' },
  warning: { main: '#ffc62e' },
  background: { default: '#0d1226', paper: '#161c38' },
  text: { primary: '#eef1ff', secondary: '#a9b2d6' },
});
