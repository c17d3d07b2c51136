intents:
  create task:
    aka: NewTicket
    about: adding a task
    says: |
      Create a task | we need to remember to order lanyards, put that down | new task on the Marketing board, no due date | ticket for the login bug
  delete task:
    aka: RemoveTicket
    about: removing a task
    says: |
      delete this task | That one was entered by mistake, get rid of it | it's a duplicate, bin the card | trash WEB-41
  complete task:
    aka: CloseTicket
    about: marking a task done
    says: |
      Mark the task complete | the brochure's finished, tick it off | close the one assigned to me about fonts, it's done | WEB-12 done
  reopen task:
    aka: UndoCloseTicket
    about: making a finished task active again
    says: |
      reopen a task | The bug's back so that one isn't finished after all | I marked it complete too soon | untick WEB-12
  assign task:
    aka: SetTicketOwner
    about: giving a task to a person
    says: |
      Assign this task to Noor | Greg's going to handle the catering one | put the overdue card on me | WEB-9 to Li
  duplicate task:
    aka: CloneTicket
    about: copying a task once
    says: |
      duplicate this task | I need another one exactly like it for the Leeds shop | create a copy with the same subtasks | clone card
  move task to another board:
    aka: RelocateTicket
    about: sending a task to a different board
    says: |
      Move this task to another board | this belongs with the design team's stuff, not ours | don't duplicate it, shift it over to Ops | send card to Q3 board
  make task recurring:
    aka: RepeatTicket
    about: repeating a task on a schedule
    says: |
      make this task recurring | Payroll comes round every month and I keep retyping it | have it come back weekly after I complete it | repeat fridays
  add subtask:
    aka: ChildTicket
    about: adding a step under a task
    says: |
      Add a subtask | this is too big, I want to break it into steps | create a child item under the launch task | put proofread under Brochure
  set due date:
    aka: TicketDeadline
    about: setting or changing a deadline
    says: |
      set a due date | The slides have to be ready by the 14th, put that on it | it's overdue, push it to Monday | deadline friday
  set task priority:
    aka: TicketUrgency
    about: how important a task is
    says: |
      Change the priority | this one's on fire, flag it as more important than the rest | same due date but mark it low | P1
  add task dependency:
    aka: BlockedByLink
    about: making one task wait for another
    says: |
      add a dependency | Painting can't start until plastering's finished | it's not a subtask, it's blocked by the API one | 14 waits on 9
  comment on task:
    aka: TicketNote
    about: writing a comment
    says: |
      Comment on this task | leave a note there saying the client phoned | write under it that the due date looks tight | reply to Sam on the card
  attach file to task:
    aka: TicketUpload
    about: adding a file to a task
    says: |
      attach a file | I've a screenshot that should go with this bug | put the PDF on the task itself, not in a comment | add mockup.png
  list my tasks:
    aka: MyTickets
    about: showing the user's own tasks
    says: |
      Show my tasks | what's on my plate | everything assigned to me across boards | my todo
  list overdue tasks:
    aka: LateTickets
    about: showing tasks past their date
    says: |
      list overdue tasks | What has the team let slip? | anything past its due date and not complete | late stuff
  create board:
    aka: NewProjectSpace
    about: starting a board
    says: |
      Create a new board | we won a new client and need a separate space for their work | fresh board with the usual three columns | board called Office Move
  archive board:
    aka: ShelveProjectSpace
    about: putting a board away
    reply: Open the board menu and choose Archive.
    says: |
      archive this board | Project's wrapped, get it out of the sidebar but keep the history | don't delete the board, just shelve it | put away 2023 Roadmap
  restore archived board:
    aka: UnshelveProjectSpace
    about: bringing a board back
    says: |
      Restore an archived board | that project we shelved is back on | I archived Hiring by accident | unarchive Q1
  export board:
    aka: DownloadProjectData
    about: saving a board as a file
    reply: Choose Export in the board menu.
    says: |
      export the board | Boss wants the whole project in Excel | download all tasks as a file I can import elsewhere | csv of Sprint 9
  import board:
    aka: MigrateProjectData
    about: bringing work in from another tool
    says: |
      How do I import a board? | all our stuff is in Trello and we're switching | create the board from my Asana export | load from Jira
  add column:
    aka: NewStage
    about: adding a stage to a board
    says: |
      add a column | We need a QA stage between Doing and Done | create another lane on this board | new list Blocked
  rename column:
    aka: RetitleStage
    about: changing a stage's name
    says: |
      Rename a column | To Do should say Backlog | don't add one, just change the heading on the second lane | call Done Shipped
  limit tasks per column:
    aka: WipCap
    about: capping work in a stage
    reply: Set a WIP limit in the column menu.
    says: |
      limit the tasks in a column | Never more than three things in progress at once, can it enforce that? | stop people moving cards to Review when it has five | WIP cap
  invite member to board:
    aka: AddCollaborator
    about: giving a person access
    says: |
      Invite someone to the board | our new designer can't see any of this yet | add Kofi so I can assign him things later | give ana@ access
  remove member from board:
    aka: DropCollaborator
    about: taking a person's access away
    says: |
      remove a member | The contractor's finished and shouldn't see our work any more | invited the wrong Dave, take him off | kick Tim from Sales board
  mute notifications:
    aka: SilenceAlerts
    about: stopping alerts
    reply: Switch them off under Settings, then Notifications.
    says: |
      Mute notifications | eighty emails a day from you, make it stop | don't ping me for every comment | no more alerts
  log time on task:
    aka: RecordHours
    about: recording time spent
    says: |
      log time on this task | I spent three hours on the homepage today, note that for billing | add 45 minutes to the one I completed | 2h on WEB-7
unsupported: |
  how much is the business plan | start a video call | is there a Gantt view | change the background colour | I can't sign in | what's scrum
