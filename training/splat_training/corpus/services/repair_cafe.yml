intents:
  bring_item:
    aka: reserve_fixer | book_slot
    about: Reserve time with a volunteer to mend something
    form: thing table session arrive visitor fixer step_free whats_wrong
    reply: You're on the list. See you there!
    says: |
      got something broken, can I bring it | hate to bin it, could someone have a go | slot with a fixer please | it's stopped working and the shop says buy new
      can I bring a {thing} on {session} | {visitor} here, {thing} for the {table} table, about {arrive}
      {session} at {arrive} for my poorly {thing} | my {thing} needs [someone with a soldering iron](table=electrical)
      coming {session} with a {thing}, [I use a wheelchair](step_free=true) | put {visitor} down with {fixer} for {table} at {arrive}
      hiya! little one's heartbroken over the {thing}, we could come {arrive} | {table} slot {session} pls, [stairs are fine](step_free=false)
      I'm {visitor} and I've a {thing} older than me that needs help | {thing}, {session}, {arrive}, name {visitor}
  volunteer:
    aka: become_fixer | join_team
    about: Offer to help as a repairer
    form: visitor skills session
    reply: Wonderful, we'll be in touch.
    says: |
      I'd like to help out | retired engineer with time on my hands | need more fixers? | sign me up as a volunteer
      I can offer {skills} | {visitor}, handy at {skills}, keen to join | could lend a hand {session} | happy to do {skills} for you on {session} | I'm {visitor} and want to be a mender
  faq_donation:
    aka: is_it_free
    about: Whether there is a charge
    reply: It's free; donations are welcome.
    says: |
      is it free | suggested donation? | what do I owe | do I pay for parts | is there a tip jar | can I give by card | what's the catch, no charge?
  faq_not_accepted:
    aka: banned_items
    about: What cannot be brought
    reply: No microwaves, gas or petrol items.
    says: |
      anything you won't touch | are microwaves allowed | size limit? | list of excluded items | do you refuse petrol things | what can't I bring | are gas appliances banned
  faq_stay:
    aka: drop_and_go
    about: Whether visitors must stay
    reply: Please stay and learn alongside your fixer.
    says: |
      can I leave it and come back | do I have to stay | am I expected to join in | drop and go? | can I watch | ok to nip to the shops meanwhile | must the owner be present
  faq_unfixable:
    aka: if_not_fixed
    about: What happens if it cannot be mended
    reply: We'll point you to a professional or to recycling.
    says: |
      what if you can't fix it | do you recycle dead ones | is success guaranteed | if it's beyond hope do I take it home | what happens to failures | can you refer me on if it's too hard | will you dispose of it otherwise
slots:
  thing:
    kind: text
    aka: item
    about: the broken thing
    asks: What's the thing? | Which item? | What are you bringing?
    values: toaster | desk lamp | radio | teddy bear | stool | kettle | coat | music box | hairdryer | jumper | toy crane | picture frame
    says: |
      it's a {} | bringing a {} | my old {} | item is a {} | a broken {}
  table:
    kind: choice
    aka: station
    about: repair station needed
    asks: Which table? | Electrical, textiles or woodwork? | What sort of fixer do you need?
    values:
      electrical: electrical | electrics | electronics
      textiles: textiles | sewing | fabric
      woodwork: woodwork | carpentry | joinery
    implies:
      electrical: someone with a soldering iron | it has a plug | whoever's best with wires
      textiles: needle and thread job | a seam has split | whoever darns the neatest
      woodwork: needs clamps and glue | an oak leg came loose | someone with a chisel
    says: |
      the {} table | it's one for {} | {} please | put me with {} | a {} job
  session:
    kind: date
    aka: event_date
    about: date of the cafe
    asks: Which session? | What date? | When are you coming?
    says: |
      on {} | the {} session | coming {} | I can make {} | {} one
  arrive:
    kind: time
    aka: slot
    about: arrival time
    asks: Arrival time? | What time? | When shall we look out for you?
    says: |
      at {} | there by {} | arriving {} | around {} | {} slot
  visitor:
    kind: first_name
    aka: name
    about: person's own name
    asks: Your first name? | What are you called? | What goes on your sticker?
    says: |
      I'm {} | call me {} | {} here | my name's {} | put me down as {}
  fixer:
    kind: first_name
    aka: preferred_volunteer
    about: volunteer they would like
    asks: Any preferred fixer? | Which volunteer? | Who helped you last time?
    says: |
      I'd like to see {} | {} helped last time | pair me with {} | is {} about to do it | ask {} to take it
  step_free:
    kind: bool
    aka: access_needs
    about: whether step-free access is needed
    asks: Need step-free access? | Should we use the ground floor? | Would stairs be a problem?
    implies:
      true: I use a wheelchair | can't do stairs | I'll have a double buggy | on crutches at the moment | need the ramp
      false: stairs are fine | no access needs | fit as a fiddle | upstairs is ok | I get about easily
  skills:
    kind: list
    aka: can_do
    about: volunteer's skills
    asks: What skills have you got? | What can you mend? | What are you good at?
    values: soldering | darning | PAT testing | gluing china | laptops | toy repair | bookbinding | making tea
    says: |
      I can do {} | good at {} | skills are {} | experience in {} | handy with {}
  whats_wrong:
    kind: free
    aka: fault
    about: what is wrong with it
    asks: What's wrong with it? | Describe the fault. | Why does it need us?
    values: |
      won't switch on | a bit snapped off | it fell down the stairs and has rattled ever since | torn along one side | only works if you hold it at an angle and don't breathe | wobbles badly | my husband tried to mend it and now it's in nine pieces | coming apart at the join
    says: |
      trouble is {} | fault, {} | sadly {} | tell the fixer {} | the snag is {}
