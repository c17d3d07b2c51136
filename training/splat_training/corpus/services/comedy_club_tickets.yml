intents:
  buy_tickets:
    aka: get_seats | order
    about: Buy tickets to a comedy show
    form: comic show_date showtime ticket_count seating all_21 first_name last_name
    reply: Your tickets will be at the door.
    says: |
      {ticket_count} for {comic} {show_date}, the {showtime} show
      My girlfriend is obsessed with {comic} and I'd love to surprise her {show_date}, [just nowhere we'll get picked on](seating=back)
      Can I get {ticket_count} {seating} seats at {showtime} under {last_name}?
      This is {first_name} {last_name}, I'd like to see {comic} if it isn't sold out
      we're in town {show_date} and want to catch whoever's on at {showtime}, {ticket_count} of us
      {comic} {show_date} please, [one of us is only nineteen](all_21=false)
      put {first_name} down for {ticket_count} tickets, {seating} section
      I just saw that {comic} added a {showtime} set and I need to be there
      I want tickets | we could use a laugh, got any seats? | I'd like to come to a show but haven't picked a night | how do I get on the list for the headliner
  open_mic_signup:
    aka: perform | request_spot
    about: Sign up to perform at the open mic
    form: first_name last_name stage_name show_date minutes gear intro
    reply: You're on the list. Check in with the host.
    says: |
      I'm {first_name} {last_name}, I go by {stage_name}, and I'd love {minutes} minutes {show_date}
      Put {stage_name} on the open mic list {show_date}
      Can I get up for {minutes} minutes? I'd need {gear}
      My coworkers keep telling me I'm funny so I'm finally doing it, name's {first_name}, any spots {show_date}?
      {stage_name}, {minutes} min, {showtime} mic
      I'd like to perform {show_date} and I'm bringing {ticket_count} friends who need tickets
      Last name {last_name} but bill me as {stage_name}, my act uses {gear}
      hoping to try new material at the {showtime} mic {show_date}
      I want to try stand-up | how do I get stage time | sign me up to perform, still working on a stage name | any room on the amateur lineup?
  resend_tickets:
    aka: lost_confirmation
    about: Cannot find purchased tickets
    reply: Just give your last name at the door.
    says: I paid but got no email | where's my QR code | I deleted the confirmation by accident | nothing in my spam folder either | can you send them again | my phone died and everything was on it | how do I prove I bought seats
  refund_tickets:
    aka: cant_attend
    about: Wants money back for tickets
    reply: We offer credit up to a day before the show.
    says: We can't make it anymore | I'd like my money back | sitter canceled, what are my options | I bought two sets by mistake | can I return these | I'm sick and shouldn't be in a crowd | will you take the seats back
  drink_minimum:
    aka: faq_two_items
    about: Asks about the purchase minimum
    reply: There's a two-item minimum, food or drink.
    says: Do I have to order anything? | does soda count | what's this two item thing | I'm sober, do I still have to buy booze | are there costs besides admission | can food go toward the minimum | what if I only want water
slots:
  comic:
    kind: text
    aka: act | headliner
    about: comedian or show to see
    asks: Who do you want to see? | Which show?
    values: Dana Okafor | Roast Battle | Marty Feld Jr. | Two Dads Talking | Priya Raman | Sorry Not Sorry | Lil Gus | the Late Late Lineup | Bobby Tran | Moms Gone Mild | Yolanda Pike | Who Invited Steve | the Kowalski Twins | Best of the Midwest | Big Earl | Off the Cuff | Ximena Cruz
    says: |
      we want to see {} | the act is {} | tickets for {} | we're coming for {}
    answers: |
      We saw Nate Bell last month so {} this time | {}, from that podcast | I think it's billed as {}
    changes: |
      we'd rather see {} than {old} | switch the show to {}
    any: whoever's funny | doesn't matter who's on
  show_date:
    kind: date
    aka: night
    about: date of the show
    asks: Which night? | What date?
    says: |
      we're coming {} | the night I want is {} | it's for {} | I'm free {}
    answers: |
      Her birthday's the 4th but we're celebrating {} | {} if there's anything left | probably {}
    changes: |
      change the night to {} | {}, not {old}
  showtime:
    kind: time
    aka: start
    about: start time of the show
    asks: Which showtime? | What time?
    says: |
      the {} show | the one starting at {} | we can make {} | the set at {}
    answers: |
      Dinner's at 5 so {} | {}, we're not night owls | let's do {}
    changes: |
      move us to the {} show | {} instead of {old}
    any: early or late, either works
  ticket_count:
    kind: number
    range: 2 12
    aka: qty
    about: number of audience tickets
    asks: How many tickets? | How many seats?
    says: |
      {} tickets | there are {} of us in the audience | I need {} seats | admission for {}
    answers: |
      I invited fifteen and {} said yes | {}, counting me | better make it {}
    changes: |
      {} tickets, not {old} | change the seats to {}
  minutes:
    kind: number
    range: 3 15
    aka: set_length
    about: length of the set in minutes
    asks: How many minutes do you want? | How long is your set?
    says: |
      my set is {} minutes | I've got a tight {} | I need {} minutes on stage | the act runs {} minutes
    answers: |
      I've written twenty but only {} are good | {} or so | about {} if they laugh
    changes: |
      make my set {} minutes | I'll do {} minutes instead of {old}
    any: whatever you can give me
  seating:
    kind: choice
    aka: section
    about: front or back of the room
    asks: Front or back? | Which section?
    values:
      front: front | stageside | ringside
      back: back | rear | back wall
    implies:
      front: I wouldn't mind getting roasted | close enough to get spit on | not miles from the stage | we want to be part of the show
      back: I'll die if they talk to me | anywhere but under the comic's nose | we may need to sneak out | hide us in the dark
    says: |
      {} seats | put us in the {} section | a {} table | we like the {} area
    answers: |
      {}, definitely | my wife says {} | I guess {}
    changes: |
      move us to the {} section | {} seats instead of {old}
    any: anywhere we can sit together
  all_21:
    kind: bool
    aka: of_age
    about: whether everyone is 21 or older
    asks: Is everyone 21 or older? | Are you all of drinking age?
    implies:
      true: we're all in our forties | nobody's underage | I haven't been carded in years and I'm the youngest | no minors with us
      false: my brother's still in high school | one of us is twenty | we're college freshmen | my daughter can't legally drink yet
  first_name:
    kind: first_name
    aka: given
    about: real first name
    asks: First name? | What's your real first name?
    says: |
      I'm {} | first name's {} | this is {} | my real name is {}
    answers: |
      It's Josh's card but I'm {} | {}, like on my ID | just {}
    changes: |
      first name is {}, not {old} | autocorrect, I'm {}
  last_name:
    kind: last_name
    aka: surname
    about: last name
    asks: Last name? | What last name should the door have?
    says: |
      last name {} | hold them under {} | it's the {} party | my surname is {}
    answers: |
      My email says Carter but it's {} now | {}, good luck spelling it | use {}
    changes: |
      last name should be {} | it's under {}, not {old}
  stage_name:
    kind: text
    aka: billed_as
    about: name to perform under
    asks: What's your stage name? | How should we bill you?
    values: Uncle Meatball | Just Jen | DJ Awkward | The Substitute Teacher | Tall Paul | Nurse Ratchet | Captain Obvious | Auntie Fufu | Low Battery | Mister Tuesday | Kiki Malone | Your Ex | Sad Chad | Grandma Dynamite | Zed | Some Guy from Accounting
    says: |
      I perform as {} | bill me as {} | on stage I'm {} | the lineup should say {}
    answers: |
      I used to be Funny Bones but now it's {} | {}, long story | let's go with {}
    changes: |
      bill me as {} instead of {old} | new stage name, {}
  gear:
    kind: list
    aka: stage_needs
    about: equipment needed on stage
    asks: Need anything on stage? | What equipment does your act use?
    values: a stool | a second mic | a guitar input | a projector | an easel | a music stand | a prop table | a wireless headset | an aux cable | a ramp | a blackout cue | an extension cord
    says: |
      I'll need {} | my act uses {} | please set out {} | can the stage have {}
    answers: |
      Nothing but {} | {}, or the closer doesn't work | maybe {} if you have it
    changes: |
      add {} | I also need {} | I cut the bit with {old} | forget {old} | trade {old} for {}
  intro:
    kind: free
    aka: host_intro
    about: what the host should say to introduce the act
    asks: How should the host introduce you? | What's your intro?
    values: |
      She drove 3 hours from Peoria for this, so please pretend to enjoy it.
      He's a dentist by day and a disappointment to his mother Gloria by night
      This is their first time on any stage. Be gentle!
      Runner-up in the 2023 Toledo Laugh-Off, out of two entrants
      You may know him from the line at Costco last Saturday
      Divorced since March and ready to talk about it. Give it up, everybody.
      A retired judge who has waited 35 years to say what she really thinks
      He owes the bartender $40, so he can't leave until you clap
    says: |
      have the host say: {} | my intro is: {} | bring me up with this, {} | for the intro card: {}
remarks: |
  I saw Seinfeld live in 1998 | My buddy Rick laughs like a goose | We're driving in from Naperville
  Parking cost me $25 last time | I've had a rough week | I get off work at 6 most days
unsupported: |
  Can I hire a comic for our office party? | do you teach improv | tell me a joke
  I want to sell my merch there | is the show streamed online | are you hiring servers
