// Sheets as each site gives them, and results to fill them with.
import Papa from 'papaparse';
import { readSiteName } from '../../../src/course/roster/siteNames';
import { fillSheet } from '../../../src/course/sites/fillSheet';
import { readSheet } from '../../../src/course/sites/readSheet';

export const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (4320),Pong (4321),Pong Reflection (4322),Current Score,Unposted Final Score
,,,,,,,Manual Posting,,,
    Points Possible,,,,,,10.00,100.00,5.00,(read only),(read only)
"A, Student",101,9000101,sa,0101,,7.00,,,70,70
"B, Student",102,9000102,sb,0101,Extension,8.00,55.00,,80,80
"C, Student",103,9000103,sc,0101,,9.00,EX,,90,90
"A, Student",104,9000104,sa2,0102,,6.00,,,60,60
`;

export const MOODLE = `\ufeffIdentifier,"Full name","Email address",Status,Group,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Student A",sa@example.org,Submitted,"Team 1",,100.00,Yes,"Monday, 5 October 2026, 2:22 PM",-,
"Participant 12","Student B",sb@example.org,Submitted,"Team 1",55.00,100.00,Yes,-,"Tuesday, 6 October 2026, 9:00 AM","See me.\r\nBring ""it""."
"Participant 5","Student C",sc@example.org,Submitted,"Team 2",,100.00,Yes,-,-,
"Participant 14","Student D",sd@example.org,Submitted,"Default group",,100.00,No,-,-,
`;

export const GERMAN_MOODLE = `ID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in11,"Student Ä",sa@example.org,Abgegeben,,"100,00",Ja,-,-,
Teilnehmer/in12,"Student B",sb@example.org,Abgegeben,"55,00","100,00",Ja,-,-,Gut
`;

export const BLACKBOARD = `"Last Name","First Name","Username","Student ID","Total [Total Pts: up to 110 Score] |409500","Pong [Total Pts: 100 Score] |409586","Grading Notes","Notes Format","Feedback to Learner","Feedback Format","Quiz [Total Pts: 10 Score] |409587"
"A","Student","sa","9000101","7.00","Needs Grading","","","","","7.00"
"B","Student","s_b","9000102","63.00","55.00","Mine","SMART_TEXT","See me.","SMART_TEXT","8.00"
"C","Student","b","9000103","9.00","","","","","","9.00"
"D","Student","20260004","9000104","9.00","","","","","","9.00"
`;

export const BRIGHTSPACE = `OrgDefinedId,Username,Last Name,First Name,Email,Quiz Points Grade <Numeric MaxPoints:10>,Pong Points Grade <Numeric MaxPoints:100 Weight:20>,Pong Weighted Grade <Numeric MaxPoints:100 Weight:20>,End-of-Line Indicator
#9000101,#sa,A,Student,sa@example.org,7,,,#
#9000102,#sb,B,Student,sb@example.org,8,55,11,#
#9000103,#sc,C,Student,sc@example.org,9,,,#
#9000104,#sc2,C,Student,sc2@example.org,9,,,#
`;

/** A final result for the file or folder that a site called `upload`. */
export const graded = (upload, total = 92.5, more = {}) => ({
  submission: upload,
  path: `class/${upload}`,
  account: readSiteName(upload)?.account,
  hasTotal: true,
  totals: { total, provisional: false },
  hasOutdatedMarks: false,
  comment: '',
  ...more,
});

export function fill(sheet, column, students, more = {}) {
  const { text, outcomes } = fillSheet(readSheet(sheet), students, {
    column,
    maximum: 100,
    replace: true,
    ...more,
  });
  return {
    text,
    lines: text.trim().split('\r\n'),
    rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data,
    heldBack: outcomes.flatMap(({ heldBack }) => heldBack ?? []),
    notes: outcomes.flatMap(({ notes }) => notes),
    paths: outcomes.flatMap(({ addresses }) => addresses.map(({ path }) => path)),
  };
}

export const saying = expect.stringContaining;
