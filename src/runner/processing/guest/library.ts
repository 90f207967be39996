// The code of every class in the library's table, and the helpers that translated code calls.
import type { HELPERS } from '../library/program';
import { nothing } from '../../guest/host';
import { javaClasses, nameClasses } from '../java';
import { arrayFrom, checkIndex, isArrayOf, newArray } from '../java/arrays';
import { cast, finishClass, isA, lambda, ready } from '../java/classes';
import { asThrowable, divideByZero, wasNull } from '../java/errors';
import { toInt, toLong } from '../java/numbers';
import { charText, doubleText, floatText } from '../java/numberText';
import { boxChar, boxDouble, boxFloat, JavaObject, textOf } from '../java/objects';
import { TEXT_CONSTANTS } from '../library/constants';
import { dataFunctions } from './data';
import { FloatDict, IntDict, StringDict } from './dictionaries';
import { KeyEvent, MouseEvent } from './events';
import { fileFunctions } from './files';
import { graphicsFunctions, PGraphics } from './graphics';
import { PImage } from './images';
import { JSONArray, JSONObject } from './json';
import { FloatList, IntList, StringList } from './lists';
import { mathsFunctions } from './maths';
import { numberFormats } from './numberFormats';
import { PShape } from './shapes';
import { soundClasses } from './sound';
import { variables } from './state';
import { PSurface, structureFunctions } from './structure';
import { Table } from './table';
import { TableRow } from './tableRow';
import { fontFunctions, PFont } from './text';
import { PVector } from './vector';

const processingClasses = {
  PApplet: {
    ...structureFunctions,
    ...graphicsFunctions,
    ...mathsFunctions,
    ...numberFormats,
    ...dataFunctions,
    ...fontFunctions,
    ...fileFunctions,
  },
  PConstants: TEXT_CONSTANTS,
  ...{ PVector, PImage, PGraphics, PShape, PFont, PSurface, KeyEvent, MouseEvent },
  ...{ IntList, FloatList, StringList, IntDict, FloatDict, StringDict },
  ...{ Table, TableRow, JSONObject, JSONArray },
  ...soundClasses,
};
nameClasses('processing.core', processingClasses);

export const classes = { ...javaClasses, ...processingClasses };

export const helpers: Record<(typeof HELPERS)[number], unknown> = {
  ...{ fround: Math.fround, imul: Math.imul, toInt, toLong, divideByZero },
  ...{ boxFloat, boxDouble, boxChar, charText, floatText, doubleText, textOf },
  ...{ wasNull, asThrowable, checkIndex, newArray, arrayFrom, isArrayOf },
  ...{ JavaObject, finishClass, ready, lambda, isA, cast },
  step: nothing,
  variables,
  sketch: Object.assign(new JavaObject(), { className: 'PApplet' }),
};
