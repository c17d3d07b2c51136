intents:
  rows.sort:
    aka: orderRecords
    about: put rows in order
    says: |
      sort by Surname | I want the biggest Revenue at the top and smallest at the bottom | order the filtered rows by Ship Date | A to Z on City
  rows.filter:
    aka: showOnlyMatching
    about: show only rows that match
    says: |
      filter to Region = Nordics | I only want to see Patel's orders from June | just the rows with Total over 500, don't delete the rest | only Overdue ones
  rows.insert:
    aka: addBlankLine
    about: add rows
    says: |
      insert 3 rows under 14 | I need an empty line between March and April | new row above the frozen header | squeeze in a line after Zambia
  rows.delete:
    aka: removeLines
    about: delete rows
    says: |
      delete rows 40 to 55 | the Acme line shouldn't be there at all | remove the row I inserted | get rid of line 9
  rows.dedupe:
    aka: removeDuplicates
    about: remove repeated rows
    says: |
      dedupe on Email | half these customers appear twice and once is enough | delete repeats of the same SKU | unique entries only in Guest List
  rows.count:
    aka: howManyRecords
    about: how many rows match
    says: |
      count rows where Status is Open | how many orders came from Ohio | number of entries left after the filter | how many say N/A
  column.add:
    aka: newField
    about: add a column
    says: |
      add a column called Margin | I need somewhere to the right of D for phone numbers | new field Sort Code after Name | one more column, Notes
  column.rename:
    aka: changeHeader
    about: change a column's heading
    says: |
      rename column C to Unit Cost | Qty at the top should read Quantity | the header I added needs to be Start Date | call F Owner
  column.hide:
    aka: collapseField
    about: put a column out of view
    says: |
      hide columns G to K | I'm presenting and nobody should see Salary | tuck away Internal ID without deleting it | collapse col B
  column.split:
    aka: textToFields
    about: split one column into several
    says: |
      split Full Name at the space | town and postcode are stuck together in E and I need them apart | break the merged Address text on commas | separate Date Time into two
  column.sum:
    aka: totalUp
    about: total a column
    says: |
      sum B2 to B90 | what do all the Q3 sales come to | add up the Hours column | grand total of Units
  column.average:
    aka: meanValue
    about: the mean of a column
    says: |
      average of Test Score | what does a typical order in Leeds weigh | mean of Delivery Days, not the sum | avg D2:D31
  column.max:
    aka: highestValue
    about: the largest value in a column
    says: |
      max of Temperature | what's the most anyone sold in May | highest Bid, no need to sort | peak figure in H
  cell.set_value:
    aka: typeIntoBox
    about: enter a value in a cell
    says: |
      set C7 to 1250 | Okoye's grade should be a B | put the words Grand Average in A40 | type Paid in F12
  cell.comment:
    aka: leaveRemark
    about: attach a remark to a cell
    says: |
      comment on D4, is this net or gross | leave Jess a note by the July figure asking for the source | remark on the sum that it excludes VAT | annotate B9 with estimate only
  cells.merge:
    aka: joinBoxes
    about: join cells into one
    says: |
      merge A1 to F1 | the title should be one wide box across the table | join the two split header cells | make B3 and B4 one
  cells.highlight:
    aka: fillColour
    about: colour cells
    says: |
      highlight row 6 in yellow | anything under zero should go red | shade the max in each column green | light blue fill on C2:C20
  cells.format_number:
    aka: displayStyle
    about: change how numbers are shown
    says: |
      format E as percent | 3.14159265 is too long, two decimals throughout | show the sums with thousand separators | dates as DD/MM/YYYY
  text.replace:
    aka: findAndSwap
    about: swap one text for another everywhere
    says: |
      replace Ltd with Limited | everywhere it says Bombay it should be Mumbai | swap every "hide" for "leather" in the sheet | all TBC become Confirmed
  header.freeze:
    aka: pinTopRow
    about: keep headings in view
    reply: It'll stay in view.
    says: |
      freeze the header | I lose the titles when I scroll down | pin the top 2 rows | keep line 1 always visible
  chart.create:
    aka: plotGraph
    about: draw a chart
    says: |
      create a bar chart of Sales by Month | I want to see signups as a line over time | plot average Price against Year | pie of Market Share
  pivot.create:
    aka: crossTabulate
    about: build a pivot table
    says: |
      create a pivot of Revenue by Rep | I want a summary grid, products down the side and quarters along the top | cross tab the counts by Team and Grade | pivot Region x Channel
  sheet.add:
    aka: newTab
    about: add a blank sheet
    says: |
      add a sheet named October | the Lisbon numbers need a tab of their own | blank worksheet for charts | new tab Scratch
  sheet.protect:
    aka: lockFromEdits
    about: stop a sheet being changed
    reply: It's read-only now.
    says: |
      protect the Rates sheet | people keep overwriting my formulas, stop them | make Master read only before I export it | lock Final with a password
  data.import:
    aka: loadFile
    about: bring data in from a file
    says: |
      import leads_may.csv | pull in the file Sergio sent | load the Shopify export into here | bring in survey.xlsx at A1
  data.export:
    aka: downloadFile
    about: save the data as a file
    says: |
      export Inventory as CSV | Dana needs this as a PDF | download the imported table as xlsx | save out Week 32 tab separated
  formula.explain:
    aka: whatDoesThisCalculate
    about: say what a formula does
    says: |
      explain the formula in J2 | I inherited this and can't follow that INDEX MATCH | what is the SUMIFS in the total column doing | K8 in plain english
  edit.undo:
    aka: revertLastChange
    about: reverse the last change
    says: |
      undo | argh that wrecked it, put it back how it was | reverse the sort I just did | take back the last 3 changes
unsupported: |
  email this to the board | how much is a business licence | check my spelling | who else has the file open | make slides for Monday | why is my laptop so slow
