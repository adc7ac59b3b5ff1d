help: |-
  Measure how a printer shifts, turns and scales the backs.

  Writes a test sheet to print on both sides. With --printer, also asks what the sheet shows, and keeps the corrections for build --printer NAME.
options:
  printer: The name to keep the corrections under.
  backs: 'How the backs get printed: duplex on the long (the default) or short edge, or fed again by hand.'
  readings: What the sheet shows, in place of the questions.
  out: The folder for the test sheet; `output` if left out.
written: 'The test sheet: ${path}'
print_long: Print it on ${paper} at actual size, on both sides, flipping on the long edge.
print_short: Print it on ${paper} at actual size, on both sides, flipping on the short edge.
print_separate: |-
  Print page 1 on ${paper} at actual size.
  Turn the sheet over on its long edge, feed it again and print page 2.
later: |-
  Follow the steps on the sheet, then run:
    ${command}
asking: Then type what it shows. To come back later, just press Enter.
ask:
  a: Scale A, at the top
  b: Scale B, at the bottom
  c: Scale C, on the left
  d: Scale D, on the right
  e: Line E in mm, about ${length} (Enter to skip)
  f: Line F in mm, about ${length} (Enter to skip)
saved: The printer “${name}” is saved in ${path}
drift: 'Backs: ${right} mm right, ${down} mm down, ${skew}° clockwise.'
scale: 'Scale: ${across}% across, ${down}% down.'
use: 'To use it: ${command}'
stopped: Stopped before the last reading, so nothing was saved.
needs_name: The readings need a name to be kept under. Add one, as in --printer home.
bad_name: “${value}” cannot name a printer. Use letters, digits, spaces and hyphens.
bad_readings: “${value}” is not four or six readings. Give A, B, C and D, then E and F if you measured them, as in --readings 11.5,12,9,8.5,150,199.5.
off_scale: Scale ${letter} runs from 0 to ${most}, so it cannot show ${value}.
bad_length: Line ${letter} should be about ${length} mm, not ${value}. Give it in millimetres. If it really is that long, print the sheet again at actual size, not “Fit to page”.
misfit: A and B show a different tilt from C and D. Read them again; if they are right, the printer distorts the page, and --bleed 2 will hide what is left.
fitted: So large an error of scale usually comes from “Fit to page”. Choose “Actual size” and calibrate again, or else always print with the same setting.
small_paper: The test sheet does not fit ${paper} paper. Use --paper a4, letter, or at least ${needed}.
none_yet: There is no printer “${name}”, nor any other. Run garden-print calibrate first.
unknown: 'There is no printer “${name}”. Calibrated so far: ${choices}.'
other_feed: 'The printer “${name}” has not been measured with --backs ${backs}. Run garden-print calibrate --backs ${backs}, or use one of: ${choices}.'
damaged: |-
  The profile of the printer “${name}” is damaged, and has been left as it is: ${path}
  Mend or move that file, or calibrate under another name.
newer: |-
  The profile of the printer “${name}” was written by a newer garden-print, and has been left as it is: ${path}
  Update, or calibrate under another name.
unwritable: Cannot write “${path}” (${reason}). GARDEN_PRINT_HOME can name another folder.
sheet:
  title: Printer test sheet
  scale: Choose **${paper}** paper and **Actual size** (100%), never “Fit to page”. Use the tray that you will use for the cards, and the same paper if light shows through it.
  feed_long: Print on both sides, flipping on the **long edge**.
  feed_short: Print on both sides, flipping on the **short edge**.
  feed_separate: 'Print page 1. Turn the sheet over on its **long edge**, put it back in the tray and print page 2. Note how you laid it: the cards must go in the same way.'
  measure: With a ruler, measure the long lines **E** and **F** from tick to tick, and write the millimetres in their boxes. They should be about ${across} and ${down}. With no ruler, skip this.
  turn: Turn the sheet over.
  reading: Reading the scales
  light: 'Hold the sheet against a window or a lamp, **this side towards you**. A black dot should show **inside the ring**. If it is in another corner, the sheet was turned on the wrong edge: print it again.'
  read: A line shows through each of the scales **A**, **B**, **C** and **D**. Write down the number where it crosses, to the nearest half. A perfect printer gives ${middle} on all four.
  example: 'An example, enlarged: this reads 12.5'
  enter: 'Run this, and type the numbers when it asks:'
