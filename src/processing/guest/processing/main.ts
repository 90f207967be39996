// Runs a translated Processing sketch.
import { PROGRAM } from '../../sandbox/protocol';
import { globals, unsupported } from '../host';

globals[PROGRAM] = () => unsupported('Running a `.pde` file');
