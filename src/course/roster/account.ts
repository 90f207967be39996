import * as v from 'valibot';

/** Who a course site says that a submission is from. Two with one `site` and `id` are one student. */
export const Account = v.object({
  site: v.picklist(['canvas', 'moodle', 'blackboard', 'brightspace', 'gradescope']),
  /** The same in every download of one assignment. Letter case counts. */
  id: v.string(),
  /** The site's own name for the main file or folder. Feedback is addressed with it. */
  upload: v.string(),
  /** Greater for a later submission, or 0 if the site does not say. */
  sequence: v.number(),
  /** Usernames, student numbers and e-mail addresses that the download gives. */
  logins: v.optional(v.array(v.string())),
});
export type Account = v.InferOutput<typeof Account>;
export type Site = Account['site'];

export const SITE_NAMES: Record<Site, string> = {
  canvas: 'Canvas',
  moodle: 'Moodle',
  blackboard: 'Blackboard',
  brightspace: 'Brightspace',
  gradescope: 'Gradescope',
};
