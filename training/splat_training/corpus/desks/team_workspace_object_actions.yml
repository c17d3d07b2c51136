intents:
  create.text_document:
    aka: NewWriteUp
    about: start a letter, memo or report
    says: |
      Start a blank memo for me. | I have to write to our supplier about the delay and need a fresh page. | new cover letter to go with the presentation | open an empty Word file for the minutes
  create.tabular_document:
    aka: NewSpreadsheet
    about: start a spreadsheet
    says: |
      Make me a new Excel sheet. | I need rows and columns for counting the warehouse stock. | set up a grid for the rota, not a text file | blank workbook for Q3 sales
  create.presentation:
    aka: NewSlides
    about: start a slide deck
    says: |
      Start a new pitch deck. | I'm speaking to the board on Thursday and have nothing to put on the screen. | fresh slides, I'll add the diagram later | blank PPT for induction
  create.diagram:
    aka: NewDrawing
    about: start a flowchart or other diagram
    says: |
      Make a new flowchart. | I want to draw boxes and arrows showing who reports to whom. | start a mind map that I can use in my presentation | blank Venn
  create.questionnaire:
    aka: NewSurvey
    about: start a survey, poll or quiz
    says: |
      Set up a poll about the offsite. | I want to ask all staff five things anonymously and collect their answers. | new quiz on the safety document | customer feedback form
  create.task:
    aka: NewToDo
    about: add a to-do
    says: |
      Add renew the domain to my to-dos. | The toner has to be ordered by Friday and I mustn't let it slip. | new action item, proofread the presentation | todo call Mr Okafor
  complete.task:
    aka: TickOffToDo
    about: mark a to-do as done
    reply: Marked as done.
    says: |
      Tick off order toner. | I've spoken to Mr Okafor now, so that one is finished. | the proofreading you assigned me is done | domain renewed, close it
  assign.task:
    aka: DelegateToDo
    about: give a to-do to someone
    says: |
      Give the logo redesign to Priya. | I'm on leave next week, so Ben will have to handle the stock count. | make Ngozi the owner of the audit prep, she can complete it | homepage bug goes to Luis
  postpone.task:
    aka: PushBackToDo
    about: make a to-do due later
    says: |
      Push the stock count to next Monday. | There's no way I'll get to the newsletter today, make it Thursday. | I can't complete the audit prep yet, give it another week | snooze call Ben
  insert.media_object:
    aka: AddPictureOrClip
    about: put a picture, video or sound in a file
    says: |
      Put our logo at the top of page one. | Slide four is so bare, the team photo would liven it up. | embed the demo video under the text | drop in that screenshot
  insert.data_visualization:
    aka: AddChart
    about: put a chart in a file
    says: |
      Add a pie chart of sales by region. | Nobody will read these numbers. Can we show the trend as a line? | bar graph of the questionnaire answers here | histogram from column C
  insert.annotation:
    aka: LeaveComment
    about: leave a comment
    says: |
      Leave a comment on paragraph two saying needs a source. | I want Ama to see a note in the margin that this figure looks high. | stick a remark on the diagram, arrows are backwards | sticky on slide 3, too wordy
  resolve.annotation:
    aka: CloseComment
    about: close a comment
    reply: That comment is closed.
    says: |
      Close Ama's comment on page 2. | I've fixed the figure Raj queried, so his margin note can go away. | mark the remark I inserted yesterday as dealt with | clear that sticky, sorted
  translate.content:
    aka: PutInOtherLanguage
    about: put text in another language
    says: |
      Put this memo into French. | Our Dar es Salaam team would rather read the handbook in Swahili. | I need the presentation in Hindi | Spanish version of this email
  summarize.content:
    aka: ShortVersion
    about: give the main points
    says: |
      Give me the gist of the annual report. | I've come back to eighty messages in this thread and have no time for them. | three bullet points from the translated proposal | tldr of the minutes
  proofread.content:
    aka: CheckSpelling
    about: check spelling and grammar
    says: |
      Check my letter for typos. | English is not my first language and I worry this email has mistakes. | fix the grammar in the summary | commas right in this para?
  print.file:
    aka: PaperCopy
    about: print something
    reply: Sent to the printer.
    says: |
      Run off ten copies of the agenda. | The chairman won't read on a screen, so he needs the budget on paper. | hard copy of the diagram on A3 | rota, double sided, 2nd floor machine
  duplicate.file:
    aka: CloneIt
    about: make another copy of a file
    says: |
      Clone last year's budget sheet. | I want to play with the pitch deck without touching the original. | make a second version of the questionnaire for me to edit | copy the invoice template
  archive.file:
    aka: ShelveIt
    about: put away a file no longer in use
    says: |
      Shelve the 2021 sales decks. | The tender is over. I want its sheets out of sight but not destroyed. | put the duplicate rota in cold storage | retire the old handbook
  revert.file:
    aka: RollBack
    about: go back to an earlier version
    says: |
      Roll the proposal back to Tuesday's version. | Someone wrecked the formulas this morning and yesterday they were fine. | undo all Ben's edits to the presentation | budget as it was at 9am
  lock.file:
    aka: MakeReadOnly
    about: stop further edits
    reply: It's now read only.
    says: |
      Make the price list read only. | The contract wording is final and nobody should change a letter. | freeze the rota so I don't have to keep reverting it | no more edits on the deck
  publish.file:
    aka: PutOnWeb
    about: make a file public on the web
    says: |
      Put the press release on the web. | Anyone on the internet should be able to read our brochure now. | make the questionnaire live for the public | post the FAQ to our site
  request.approval:
    aka: AskForSignOff
    about: ask someone to sign off
    says: |
      Send the budget to Helen for sign-off. | I can't mail this quote until my manager has okayed it. | get legal's go-ahead before we publish the brochure | ask oga to okay my memo
  grant.approval:
    aka: SignOff
    about: sign off on something
    reply: Your sign-off is recorded.
    says: |
      Sign off Kemi's proposal from me. | I've read Dan's quote and it's good to go. | okay the travel plan that Anu requested | green light on the brochure
  deny.approval:
    aka: RejectIt
    about: refuse to sign off
    says: |
      Reject Dan's quote. | The numbers in Kemi's plan don't add up, so it's a no from me. | I can't grant this one, send the purchase order back | thumbs down on the new logo
  invite.person:
    aka: AddColleague
    about: add someone to the workspace
    reply: Invitation sent.
    says: |
      Add Fatima to our workspace. | A new designer starts on Monday and he'll need an account here. | bring in our auditor as a guest so I can assign her things | get Sipho on board
  remove.person:
    aka: DropColleague
    about: take someone out of the workspace
    says: |
      Take Greg out of the workspace. | Our contractor finished on Friday but she can still log in. | I invited the wrong John, kick him out | offboard Meera
  search.content:
    aka: FindFile
    about: find a file or passage
    says: |
      Find the deck about the Nairobi launch. | Somebody wrote down our refund policy last year and I can't remember where. | which sheet mentions Acme, maybe it's archived | look for March minutes
unsupported: |
  How much is the business plan per seat? | Start a video call with Tom | my keyboard shortcuts stopped working | Book me a flight to Abuja | change the theme to dark | How many leave days do I have left?
