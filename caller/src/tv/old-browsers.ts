// What the screens use of the language that a television of 2021, with Chromium 79, lacks.
import 'core-js/es/array/at';
import 'core-js/es/object/has-own';
