intents:
  request_licence:
    aka: new_software | getSeats
    about: Ask for licences for a piece of software
    form: product seats team approver needed_by devices term lesson_wanted
    reply: Your request has gone to your approver.
    says: |
      I need some software that isn't on my laptop | how do I get a paid copy of something, my manager has already said yes | our trial ran out and now nobody can open anything | can we buy a few more seats
      Could we get {seats} seats of {product} for {team} by {needed_by}? | {product} on my {devices} please
      Morning! {approver} said to come to you about getting {product}, there are {seats} of us and we've been sharing one login, which I gather is frowned upon
      {team} needs {product} {needed_by}, {term} billing, {approver} will sign it off | order {seats} {term} licences
      I've just moved into {team} and everyone else seems to have {product}, could I have it too, [I've never used it so I'd want a walkthrough](lesson_wanted=true)
      we'd like {product} [just until this one project wraps up](term=monthly), running on {devices} | by {needed_by} I need {seats} more people set up and [they all know the tool already](lesson_wanted=false)
  reassign_licence:
    aka: transfer_seat | moveLicence
    about: Pass an existing licence to a colleague
    form: product new_holder approver needed_by
    reply: The seat will be moved across.
    says: |
      can my seat go to someone else | a colleague needs my licence more than I do | we've got a spare one sitting unused and I know who wants it | swap the named user
      give my {product} to {new_holder} | {new_holder} is taking over my work {needed_by} and will need my {product} seat
      {approver} has agreed that {new_holder} can have the spare licence | move it to {new_holder} by {needed_by}
      I barely open {product} these days so it seems a waste, could someone else have it | with the blessing of {approver}, please pass {product} over to {new_holder}
      {product} needs to be in the name of {new_holder} rather than mine | hand over our unused {product} seat {needed_by}
  swap_product:
    aka: replace_tool | migrateLicence
    about: Give up one program in exchange for another
    form: old_product product seats
    reply: We'll retire the old licences once the new ones are live.
    says: |
      I'd like to trade one program for another | we want to switch tools | can I hand back what I have and get something different | the package we use is hopeless, can we replace it
      move us from {old_product} to {product} | I'd like {product} instead of {old_product} | {old_product} keeps crashing so all {seats} of us want to go over to {product}
      {team} is dropping {old_product} | can {product} take the place of {old_product} by {needed_by}
      We've put up with {old_product} for long enough and {approver} is happy to pay for {product} | exchange {seats} {old_product} seats for something better | trade what I've got for {product}
  request_status:
    aka: chase_request | whereIsMyLicence
    about: Asks how far an earlier request has got
    reply: Open requests and their approvals are listed under My Software.
    says: any news on what I ordered | has it been approved yet | I asked last week and heard nothing | still waiting for my key | who's it sitting with | did my form go through | just chasing, sorry
  withdraw_request:
    aka: cancel_order | noLongerNeeded
    about: Calls off a request that has not been filled
    reply: I've withdrawn it and nothing will be charged.
    says: please don't buy it after all | scrap that order | we found a free alternative so forget it | I put that in by mistake | the project's been shelved, stop the purchase | take me out of the queue | withdraw what I sent this morning
  personal_use:
    aka: faq_home_use | useAtHome
    about: Asks whether company software may be used privately
    reply: Company licences are for company work only.
    says: can I put it on my own computer | may my daughter use it for school | is freelancing with it allowed | do I keep it when I leave | could I edit my holiday photos with it | are side projects ok | does it cover my home PC
slots:
  product:
    kind: text
    aka: software | wanted_app
    about: the software that is wanted
    asks: Which software is it? | What program is needed?
    values: Adobe Illustrator | Visio | AutoCAD LT | Figma | Tableau Creator | Snagit | MATLAB | Beyond Compare | Sketch | Power BI Pro | Camtasia | Affinity Designer 2 | IntelliJ IDEA Ultimate | Notion | Bluebeam Revu | think-cell | Quillmark Studio | Final Draft
    says: the one needed is {} | we're after {} | it should be a licence for {} | {} is what we'd like to end up with
    answers: |
      {}, if the budget stretches to it | we looked at Canva but settled on {} | I think it's called {}, sorry, I only saw it in a demo
    changes: |
      sorry, the one we want is {} | get {} rather than {old}
  old_product:
    kind: text
    aka: current_software | retiring_app
    about: the software being given up
    asks: What are you giving up? | Which program do you use at the moment?
    values: CorelDRAW | Lucidchart | SPSS | Sketch | Microsoft Project | Qlik Sense | Evernote | Nitro PDF | WinZip | Minitab | Visio | Crystal Reports | Sublime Text | FileMaker Pro | Paint Shop Pro | Draftwell 9
    says: we currently use {} | you can take back {} | we're coming off {} | {} is the one to get rid of
    answers: |
      {}, and good riddance | it used to be Lotus Notes but for years now it's been {} | the icon says {}
    changes: |
      the one we're dropping is actually {} | we're keeping {old}, it's {} that goes
  team:
    kind: text
    aka: department | cost_centre_name
    about: team that will be charged
    asks: Which team is this for? | Whose budget does it come from?
    values: Brand and Creative | Internal Audit | customer success | Legal | the design studio | Research and Development | People Operations | Group Tax | inside sales | Estates | Quality Assurance | the bid team | Corporate Affairs | data science | Supply Planning | New Ventures
    says: charge it to {} | I work in {} | it's for {} | {} will be paying
    answers: |
      I sit with Marketing but the bill goes to {} | {}, since the reshuffle | probably best to put {}
    changes: |
      bill {} instead | I've left {old}, my team is {} now
  seats:
    kind: number
    range: 2 60
    aka: qty | licence_count
    about: number of licences
    asks: How many seats? | How many people need it?
    says: we need {} seats | there'll be {} users | {} of us will be on it | enough for {} people
    answers: |
      there are 75 in the department but only {} would use it | {} should do for now | I thought just one but apparently {}
    changes: |
      make that {} seats | {} users, not {old}
  approver:
    kind: person
    aka: budget_holder | signoff_by
    about: manager who approves the spend
    asks: Who will approve this? | Who holds the budget?
    says: my manager is {} | send the approval to {} | {} can sign it off | the budget holder is {}
    answers: |
      normally Gareth Poole but he's off sick, so {} | {}, who already knows about it | I suppose that'd be {}
    changes: |
      have {} approve it instead | {old} can't sign for this, ask {}
  new_holder:
    kind: person
    aka: recipient | assign_to
    about: colleague who receives the licence
    asks: Who should get it? | Who is the new user?
    says: it's going to {} | {} will be using it | put the seat in the name of {} | the new user is {}
    answers: |
      {}, who's only just joined | Tina didn't want it so {} | give it to {} please, they've been asking for ages
    changes: |
      the seat should go to {} after all | {} is getting it, not {old}
  needed_by:
    kind: date
    aka: due | required_date
    about: date by which it must be working
    asks: When is it needed? | By what date?
    says: it has to be working by {} | the deadline is {} | no later than {} | we start using it {}
    answers: |
      the audit's on the 28th so {} to be safe | {} would be lovely if you can manage it | sorry for the short notice, {}
    changes: |
      the deadline has moved to {} | we need it by {}, not {old}
    any: no rush | whenever you get round to it
  devices:
    kind: list
    aka: install_on | machines
    about: devices on which to install it
    asks: What should it be installed on? | Which devices will it run on?
    values: MacBook | Windows laptop | iPad | virtual desktop | Linux workstation | Surface Pro | work phone | shared kiosk | meeting room PC | Chromebook | build server | Android tablet
    says: install it on the {} | it'll run on my {} | I use the {} | push it out to the {}
    answers: |
      the {}, I think that's everything | my old ThinkPad's gone back so only the {} | mostly the {} these days
    changes: |
      put it on the {} as well | add my {} | leave the {old} out | no need on the {old} | the {} in place of the {old}
  term:
    kind: choice
    aka: billing_term | licenceType
    about: how the licence is paid for
    asks: Monthly, annual or perpetual? | What sort of term do you want?
    values:
      monthly: monthly | month-to-month | rolling
      annual: annual | yearly | twelve-month
      perpetual: perpetual | lifetime | one-off
    implies:
      monthly: we'll be done with it in six weeks | I don't want to be tied in | nothing with a long commitment | let us drop it at short notice
      annual: renew it each January | one invoice per financial year | four quarters at a time | not short term but not forever either
      perpetual: I'd rather own it outright | no subscriptions please | pay once and never again | I can't face another renewal
    says: go for the {} licence | on {} terms | we'd prefer {} billing | the {} option suits us
    answers: |
      {}, it works out cheaper for us | Finance prefer {} | I'd guess {}, unless you advise otherwise
    changes: |
      switch it to the {} licence | {} terms rather than {old}
    any: whichever is cheapest
  lesson_wanted:
    kind: bool
    aka: wants_training | onboarding
    about: whether the users want a training session
    asks: Would you like a training session? | Does anyone need showing how to use it?
    implies:
      true: none of us has ever touched it | I wouldn't say no to a lesson | we'd be lost without a demo | someone will have to show us the ropes
      false: I used it daily in my last job | we can teach ourselves | happy to skip the tutorial | I could give the course myself
remarks: |
  I've been here 11 years and never had to ask before | Colin next to me swears by pen and paper | we had a fire drill on Tuesday
  my nephew does all his in Minecraft | the Leeds office always gets things first | my inbox is at 400 unread
unsupported: |
  I need a second monitor | can you reset my password | write me a spreadsheet macro
  negotiate a better price with the vendor | the printer on our floor is jammed | show me the whole company's software spend
