// What `virtual:sandbox-guest` means under jest.
import { bundleSandboxGuest } from '../../tools/sandboxGuest';

export default bundleSandboxGuest();
