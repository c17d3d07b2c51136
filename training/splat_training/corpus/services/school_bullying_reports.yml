intents:
  report_bullying:
    aka: new_concern | tellSomeone
    about: Report that a student is being bullied
    form: target aggressor behaviours spot frequency reporter_role anonymous account
    reply: Thank you for speaking up. A counselor will read this today.
    says: |
      someone's being picked on | i need to tell somebody about stuff that keeps happening at school | I don't want to say who yet but a kid is being really mean to others
      {aggressor} won't leave {target} alone | {target} gets {behaviours} from {aggressor} {frequency} | there's {behaviours} going on {spot}
      [My daughter](reporter_role=parent) {target} came home in tears again and I've finally gotten out of her that it happens {spot}, {frequency}
      i saw {aggressor} going after a younger kid {spot}, [pls dont say it was me](anonymous=true) | as a {reporter_role} I have to report {behaviours} aimed at {target}
      {frequency} it's the same thing, {behaviours}, and it's always {aggressor} | {target} is scared to come to school because of {aggressor} and [you can use my name](anonymous=false)
      [one of the kids I teach](reporter_role=staff) is being targeted {spot} | I want to report something. {account}
  talk_to_counselor:
    aka: request_meeting | bookChat
    about: Ask for a meeting with the counselor
    form: reporter_role meet_day period topic
    reply: The counselor will send a pass or a confirmation.
    says: |
      can i talk to someone | I'd like to sit down with the counselor | need an appointment, any class I can miss is fine | is guidance free to see me
      can i come by {meet_day} during {period} | need to talk about {topic} | {reporter_role} here, hoping to discuss {topic} {meet_day}
      [I'm in tenth grade](reporter_role=student) and {topic} is kind of getting to me, could I get a pass for {period} | {period} {meet_day} if the counselor has room
      Hello, [my son goes to your school](reporter_role=parent) and I would appreciate a few minutes {meet_day} regarding {topic} | book me in {meet_day} | pull me out of {period} to chat
  what_happens_next:
    aka: faq_process
    about: What the school does after a report
    reply: We speak to everyone separately within two school days.
    says: will they get suspended | do parents get called | what do you do once you know | is anyone going to actually do anything | will I have to face them | how long does an investigation take | does it go on their record
  retract_report:
    aka: take_back
    about: Withdraw an earlier report
    reply: A counselor will check in once before closing it.
    says: i want to take it back | we made up so never mind what I sent | it was a misunderstanding, delete it | I shouldn't have said anything, drop it | can you un-send my form | please stop looking into it | I blamed the wrong person, cancel that
  is_it_bullying:
    aka: faq_definition
    about: What counts as bullying
    reply: It is repeated, on purpose and hard to stop alone. If in doubt, tell us.
    says: does it count if it's a joke | where's the line between drama and harassment | what's the official definition | am i overreacting | is one time enough to qualify | does the policy cover summer break | what kind of things should be reported
slots:
  target:
    kind: first_name
    aka: victim | affectedStudent
    about: student being bullied
    asks: Who is being bullied? | Who is this happening to?
    says: it's happening to {} | they pick on {} | {} is the one getting hurt | I'm worried about {}
    answers: it used to be Wyatt but now it's {} | my friend {} | um, {}, the new kid
    changes: the one being hurt is {}, not {old} | sorry, the victim is {}
  aggressor:
    kind: first_name
    aka: alleged_bully
    about: student doing the bullying
    asks: Who is doing it? | Who's responsible?
    says: the bully is {} | {} is the one doing it | it's always started by {} | the ringleader is {}
    answers: Colton just watches, it's {} | i hate snitching but {} | mostly {}
    changes: it's {} doing it, not {old} | I named the wrong bully, it's {}
  behaviours:
    kind: list
    aka: incident_types
    about: what is being done
    asks: What has been happening? | What kinds of things do they do?
    values: name calling | shoving | threats | mean comments online | rumors | racist jokes | stealing lunch money | tripping | hair pulling | fake accounts | spitting | embarrassing photos | the silent treatment
    says: there's been {} | it involves {} | I've seen {} | it's stuff like {}
    answers: no punching so far but {} | idk, {} and stuff | it started small and now it's {}
    changes: there's also {} | add {} to the report | take out {old} | I'm not sure about the {old} so leave it off | it was {}, not {old}
  spot:
    kind: text
    aka: location
    about: where it happens
    asks: Where does it happen? | Whereabouts in school?
    values: behind the bleachers | in the cafeteria line | by the lockers | at the back of the bus | outside room 214 | in the second floor bathroom | under the east stairs | on Snapchat | near the vending machines | in the group chat | on the walk home | next to the portables | at the front gate | in the band room | across from the library | on the blacktop
    says: it happens {} | usually it's {} | they wait {} | I saw it {}
    answers: never in class, always {} | mostly {} where there's no camera | i think {}
    changes: it happens {}, not {old} | the place is wrong, it's {}
  frequency:
    kind: text
    aka: how_often
    about: how often it happens
    asks: How often does it happen? | Is it a regular thing?
    values: every day | twice a week | most mornings | now and then | several times a day | every other day | pretty much nonstop | once or twice a month | whenever there's a sub | three times so far | on and off | each Friday | almost daily | after every practice | about weekly | every single recess
    says: it goes on {} | they do it {} | this happens {} | it's been {}
    answers: at first just once but now {} | i'd say {} | hard to know, {} at least
    changes: it's more like {} | it happens {}, not {old}
  reporter_role:
    kind: choice
    aka: relationship
    about: who is writing
    asks: Are you a student, parent or staff? | What's your connection to the school?
    values:
      student: student | pupil | classmate
      parent: parent | guardian | caregiver
      staff: staff member | teacher | school employee
    implies:
      student: i'm a freshman | I go here | I'm not an adult, I'm in seventh grade | we have homeroom together
      parent: I'm her mom | my twins attend | I don't work there, my kid goes there | I'm raising my grandson
      staff: I coach JV soccer | I work in the front office | I'm the custodian | I haven't been a kid in years, I teach chemistry
    says: I'm a {} | writing as a {} | I'm a {} at the school | put me down as {}
    answers: just a {} | a {}, if that matters | I'm a {}, new this year
    changes: I'm a {}, not a {old} | clicked the wrong one, I'm a {}
  anonymous:
    kind: bool
    aka: hide_identity
    about: whether the reporter wants to stay anonymous
    asks: Do you want to stay anonymous? | Should we keep your name out of it?
    implies:
      true: nobody can know it was me | don't use my name | they'd come after me if they found out I told | leave me out of it
      false: I don't care who knows I told | put my name on it | I've got nothing to hide | happy to be a named witness
  meet_day:
    kind: date
    aka: meeting_date
    about: day of the meeting
    asks: What day works? | When would you like to meet?
    says: I can come {} | let's meet {} | I'm free {} | schedule it for {}
    answers: there's a field trip on the 6th so {} | {} if that's ok | maybe {}, the sooner the better
    changes: can we meet {} instead | {old} won't work, make it {}
    any: any day is fine | whenever she's free
  period:
    kind: text
    aka: time_block
    about: part of the school day for the meeting
    asks: Which part of the day? | During which period?
    values: study hall | third period | lunch | homeroom | algebra | last block | advisory | PE | 5th hour | morning break | Spanish II | my free period | AP Bio | pickup time | world history | the pep rally
    says: during {} is best | I can get away in {} | make it during {} | I could skip {}
    answers: not chem, there's a quiz, so {} | probably {} | {} so nobody notices
    changes: do it during {} instead | not {old}, I'd rather miss {}
    any: doesn't matter which | any period
  topic:
    kind: text
    aka: subject
    about: what the meeting is about
    asks: What would you like to talk about? | What's it regarding?
    values: a friendship breakup | test anxiety | stuff at home | switching classes | feeling left out | the divorce | falling grades | panic attacks | a safety plan | fitting in | peer pressure | losing a grandparent | anger | missing too much school | body image | the move from Ohio
    says: it's about {} | I want to discuss {} | the subject is {} | I need advice on {}
    answers: not college apps this time, {} | kind of personal but {} | mainly {} i guess
    changes: I'd rather talk about {} | change the subject from {old} to {}
  account:
    kind: free
    aka: description
    about: what happened the last time
    asks: Describe the most recent time. | Tell us what happened in your own words.
    values: |
      On Tuesday they dumped a backpack in the trash and about 10 people filmed it.
      they made a poll about who's ugliest and sent it to the whole grade
      Mr. Dawson was right there and said boys will be boys. That was October 3 and nothing has changed.
      every time she sits down they all get up and move to another table
      He came home with broken glasses and said he fell. They cost $180 and it's the second pair.
      somebody wrote a slur on the desk in sharpie and everyone knows who
      It got worse after tryouts. Kayla told them to stop and now they're starting on her too.
      i heard them say wait till 3:15 and you'll see what happens
    says: last time, {} | here's what happened, {} | for the report, {} | you should know {}
remarks: my phone's at 4 percent | Ms. Ortiz showed us this in assembly | we have a game Saturday | my cousin goes to Lincoln High | I got a 91 in English | we lived in Denver before
unsupported: mark my son absent | what's for lunch | reset my Chromebook password | I need a transcript | add money to the cafeteria account | when is prom
