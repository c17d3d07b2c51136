intents:
  fileBug:
    aka: create_issue | report_defect
    about: File a new bug
    form: component symptom browsers severity assignee affectedUsers isRegression reproSteps
    reply: Filed. It's in the triage column.
    says: |
      found a bug | something's broken and I want it written down before I forget | open a ticket, not sure yet which browsers it hits | can you log a defect for me
      the {component} {symptom} in {browsers} | new {severity} bug for {assignee}, the {component} {symptom}
      Hey, so I was poking around before the demo and noticed the {component} {symptom}, and support says {affectedUsers} customers have written in about it
      {affectedUsers} people on {browsers} say the page {symptom} | file one against the {component}, [it was fine before the last release](isRegression=true)
      log a bug, {reproSteps} | on {browsers} the {component} is misbehaving and [nobody can get any work done](severity=blocker)
      can {assignee} get a new ticket for the {component}, it's only {severity} and [it's been that way since day one](isRegression=false)
  triageBug:
    aka: schedule_issue | assign_ticket
    about: Give an existing bug an owner, an estimate and a milestone
    form: issueKey assignee reviewer milestone points
    reply: Ticket updated.
    says: |
      let's get this ticket an owner | I need to slot an existing bug into a milestone | triage time | that issue is still unassigned, can we fix that
      give {issueKey} to {assignee} | {issueKey} into {milestone} at {points} points | {assignee} fixes {issueKey} and {reviewer} checks it
      We talked it over at standup and {reviewer} will look over whatever {assignee} comes up with, aiming for {milestone}
      size {issueKey} as a {points} | for {milestone} I want {assignee} on {issueKey} with {reviewer} reviewing | bump {issueKey} to {severity} and hand it to {assignee} | pull that ticket into {milestone}
  closeBug:
    aka: resolve_issue | mark_done
    about: Wants to close a bug
    reply: Merge a pull request that names the ticket and it closes itself.
    says: this one's fixed | mark it resolved | we can stop tracking that | it's a duplicate, get rid of it | won't fix | move my card to done | can't reproduce anymore so shut it
  reopenBug:
    aka: not_fixed | revive_ticket
    about: Says that a closed bug is still there
    reply: Hit Reopen on the ticket and the last owner is notified.
    says: it's back | that patch didn't work | somebody closed my ticket too early | still seeing it after the fix | undo the resolve | QA failed it, send it around again | why is this marked done when it isn't
  myQueue:
    aka: list_mine | whats_assigned
    about: Asks what is assigned to them
    reply: Your open tickets are on your board, most urgent first.
    says: what's on my plate | show my tickets | anything waiting on me | what should I pick up next | how many do I have open | did I get handed anything overnight | list my work
slots:
  component:
    kind: text
    aka: area | module
    about: part of the product that is affected
    asks: Which part of the product? | Where does it happen?
    values: date picker | checkout page | CSV importer | search bar | admin console | forgot password flow | notification bell | PDF export | onboarding wizard | dark mode toggle | Save for Later button | audit log | rich text editor | billing tab | Hermes sync worker | map view | avatar uploader
    says: it's in the {} | the {} is where it happens | component is the {} | this only affects the {}
    answers: |
      I blamed the login screen at first but it's the {} | the {}, as usual | pretty sure it's the {}
    changes: |
      file it under the {} instead | it's the {} that's broken, not the {old}
  symptom:
    kind: text
    aka: actual_behavior | whatHappens
    about: what goes wrong
    asks: What does it do? | What goes wrong?
    values: freezes | throws a 500 | goes completely blank | logs you out | shows yesterday's data | spins forever | flickers | drops the last row | submits twice | overlaps the footer | ignores the keyboard | leaks memory | times out | renders upside down | loses unsaved changes | jumps to the top
    says: it {} | the thing just {} | what I see is that it {} | every so often it {}
    answers: |
      it doesn't exactly crash, it {} | hard to describe but it kind of {} | it {}, every single time
    changes: |
      more accurately, it {} | I said it {old} but really it {}
  milestone:
    kind: text
    aka: fix_version | target_release
    about: release in which it should be fixed
    asks: Which milestone? | What release are we targeting?
    values: Sprint 42 | v3.1 | Public Beta | Spring Cleanup | Q4 hardening | Project Kestrel | 2.0 RC1 | Code Freeze | the next patch release | Icebox | Launch Week | Marzipan | LTS 8 | General Availability | Paper Cuts | iteration 17
    says: target {} | it should ship in {} | the milestone is {} | schedule it for {}
    answers: |
      Sprint 9 is already full so {} | {}, if product agrees | let's be realistic and say {}
    changes: |
      push it to {} | take it out of {old} and put it in {}
    any: wherever there's room
  browsers:
    kind: list
    aka: seen_on | platforms
    about: browsers in which it occurs
    asks: Which browsers? | Where have you reproduced it?
    values: Chrome | Firefox | Safari | Edge | mobile Safari | Samsung Internet | Brave | Opera | Chrome for Android | Firefox ESR | the desktop app | Vivaldi
    says: I see it in {} | reproduced on {} | it breaks in {} | users are on {}
    answers: |
      Arc is fine, it's {} | {}, haven't tried anything else | so far only {}
    changes: |
      it happens in {} too | add {} | take {old} off, that was a cache thing | {old} is actually fine | I meant {} when I said {old}
  assignee:
    kind: first_name
    aka: owner | dev
    about: developer who will fix it
    asks: Who should fix it? | Who's taking it?
    says: assign it to {} | {} will fix it | {} wrote that code so it's theirs | the owner is {}
    answers: |
      Brent's on vacation so {} | {}, sorry in advance | I think {} volunteered
    changes: |
      reassign it to {} | {old} is swamped, let {} do the fix
    any: whoever's free
  reviewer:
    kind: first_name
    aka: verifier | qa_contact
    about: colleague who checks the fix
    asks: Who reviews it? | Who'll verify the fix?
    says: have {} review it | {} will verify | QA is {} | get {} to check the fix
    answers: |
      {}, they know that area best | Dolores did the last one so {} this time | maybe {}?
    changes: |
      make {} the reviewer | {} should verify instead of {old}
  affectedUsers:
    kind: number
    range: 2 900
    aka: reports | impact_count
    about: how many users have hit it
    asks: How many users are affected? | How many reports so far?
    says: it's hit {} users | we've had {} reports | {} customers complained | logs show {} accounts affected
    answers: |
      {} out of roughly 5000 | it was one this morning and now it's {} | at least {}, probably more
    changes: |
      we're up to {} reports | {} users affected, not {old}
  points:
    kind: number
    range: 2 13
    aka: estimate | story_points
    about: estimated effort in story points
    asks: How many points? | What's the estimate?
    says: call it {} points | estimate is {} | we sized it at {} | about {} points of work
    answers: |
      somebody said 21 but we landed on {} | {}, give or take | gut feeling, {}
    changes: |
      re-estimate it at {} | {old} points was off, make it {}
  issueKey:
    kind: code
    aka: ticket_id | key
    about: key of the ticket
    asks: Which ticket? | What's the issue key?
    values: WEB-%%%% | ???-%%% | BUG%%%%%
    says: the ticket is {} | this is about {} | issue {} | it's filed as {}
    answers: |
      {}, the other one's a dupe | not WEB-12, the newer one, {} | hang on, it's {}
    changes: |
      wrong ticket, I meant {} | {} rather than {old}
  severity:
    kind: choice
    aka: priority | sev
    about: how bad the bug is
    asks: How severe is it? | Blocker, major or minor?
    values:
      blocker: blocker | critical | P0
      major: major | high priority | P1
      minor: minor | cosmetic | low priority
    implies:
      blocker: we can't ship like this | we're losing sales every minute | drop everything | there's no way around it at all
      major: it's painful but there's a workaround | not an emergency but don't sit on it | needs fixing this week | bad, though nobody has to be woken up
      minor: it just looks a little ugly | hardly anyone would notice | I won't lose sleep over it | it can wait till we're bored
    says: mark it {} | severity is {} | I'd rate it {} | treat it as {}
    answers: |
      {}, in my opinion | support wants it marked {} | I'll say {} and you can argue
    changes: |
      change the severity to {} | it's {}, not {old}
  isRegression:
    kind: bool
    aka: regression | worked_before
    about: whether it used to work
    asks: Did this work before? | Is it a regression?
    implies:
      true: it was fine until the upgrade | we never had this problem in the old build | rolling back makes it go away | it didn't use to do that
      false: it's always been like this | the feature is brand new | it has never once worked | the oldest build does exactly the same
  reproSteps:
    kind: free
    aka: steps | how_to_reproduce
    about: steps that reproduce the bug
    asks: How do I reproduce it? | What are the steps?
    values: |
      Sign in as a guest, add 3 items, then hit the back button twice.
      open two tabs, edit the same record in both, save the second one first
      Use Marta's test account. Set the range to Feb 29 and press apply. You might need a couple of tries.
      paste anything longer than 255 characters and tab away
      Switch the language to German and shrink the window to about 800 pixels. Then reload with the sidebar open.
      leave it idle for 20 minutes, come back and click on anything at all
      Create a customer named O'Brien, archive him, then try to restore him from the trash. Only works on staging since Monday.
      turn wifi off halfway through an upload and turn it back on
    says: |
      to reproduce, {} | steps are {} | here's how to trigger it: {} | for the repro put {}
remarks: |
  I'm on my third coffee | Kevin owes me lunch for this | we closed 60 tickets last quarter
  I miss Internet Explorer, said nobody | the offsite is in Denver this year | I've got a meeting at 2
unsupported: |
  write the patch for me | draw a burndown chart | give our contractor repo access
  deploy main to production | delete the whole project | import everything from our old tracker
