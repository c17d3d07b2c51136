intents:
  order_fish:
    aka: preorder | fishOrder
    about: Put in an order for fresh fish
    form: fish prep portions shellfish for_day skin_on cust_name
    reply: That's in the book, fresh off the boat.
    says: |
      can I order some fish | folk coming for tea and I've promised seafood | put something by for me | fish order
      {portions} portions of {fish}, {prep}
      Morning, it's {cust_name}. Could I have {fish} and some {shellfish} for {for_day}
      {fish} please, [I can't cope with bones](prep=filleted), [skin off](skin_on=false)
      making a stew {for_day} for {portions}, need {shellfish}
      keep me {fish} for {for_day}, name's {cust_name}
      want to salt bake a {fish} so [head and tail left on](prep=whole)
      {prep} {fish} x{portions}, {for_day}, under {cust_name}
      feeding {portions}, fancy {fish}, [leave the skin for crisping](skin_on=true)
      {cust_name} again, {shellfish} this week please
      for {for_day} I'd like {fish}, {prep}, and {shellfish}
  catch_alert:
    aka: notify_me | textWhenIn
    about: Get a text when a fish is landed
    form: fish mobile
    reply: We'll text when it's landed.
    says: |
      let me know when it comes in | you're always sold out, can you tip me off | text me when the boat lands some | put me on the alert list | give us a shout next time you have it
      tell me when you get {fish} | text {mobile} when there's {fish} | alerts to {mobile} pls | been after {fish} for weeks, ping me when it's in
  q_freezing:
    aka: can_i_freeze
    about: Freezing fish at home
    reply: Freeze on the day for up to three months.
    says: can I freeze it | how long in the freezer | will freezing ruin it | ok to freeze prawns at home | should I wrap it before freezing | bought too much, can it go in the deep freeze | home freezing ok?
  q_fresh_or_frozen:
    aka: previously_frozen
    about: Whether our fish has been frozen
    reply: Only tuna and king prawns come frozen.
    says: has it been frozen before | is it all fresh | is this defrosted stuff | when was it caught | frozen at sea? | is it today's catch | how old is the fish on the slab
  q_sushi:
    aka: eat_raw
    about: Fish fit to eat raw
    reply: Ask for our sashimi grade salmon and tuna.
    says: is it sushi grade | can I eat it raw | safe for ceviche? | anything for sashimi | making poke, what's suitable | do I need to worry about worms uncooked | ok for tartare
  q_sustainable:
    aka: sourcing
    about: Sustainability
    reply: We buy from day boats and certified farms.
    says: is it sustainable | line caught? | do you sell trawled fish | wild or farmed | MSC certified? | are the scallops dredged | I don't want anything overfished
slots:
  fish:
    kind: text
    aka: species
    about: Kind of fish
    asks: Which fish? | What fish are you after? | What do you fancy?
    values: haddock | sea bass | monkfish | lemon sole | hake | halibut | mackerel | salmon | turbot | John Dory | red mullet | sea trout
    says: |
      some {} | I'm after {} | {} please | a nice bit of {} | make it {}
  prep:
    kind: choice
    aka: cut
    about: How it's prepared
    asks: How do you want it prepped? | Whole, filleted or steaks? | What should we do with the knife?
    values:
      whole: whole | left whole | in one piece
      filleted: filleted | in fillets | boned
      steaks: in steaks | as darnes | as cutlets
    implies:
      whole: head and tail on | I'm going to stuff it | the least done to it possible
      filleted: the kids choke on bones | just the two sides | easiest to eat
      steaks: sliced across the backbone | thick rounds for the grill | horseshoe shaped slices
    says: |
      I'd like it {} | do it {} | {} thanks | can it come {} | have it {}
  portions:
    kind: number
    range: 2 20
    aka: servings
    about: Portions needed
    asks: How many portions? | Servings? | How many are you feeding?
    says: |
      {} portions | feeding {} | enough for {} | {} at the table | {} servings
  shellfish:
    kind: list
    aka: extras
    about: Shellfish to add
    asks: Any shellfish? | Which shellfish? | Anything else off the ice?
    values: mussels | langoustines | scallops | dressed crab | clams | oysters | king prawns | cockles
    says: |
      and some {} | add {} | {} as well | a bag of {} | {} for starters
  for_day:
    kind: date
    aka: order_day
    about: Day wanted
    asks: For which day? | When do you want it? | When are you cooking?
    says: |
      for {} | I'll be in {} | cooking it {} | need it {} | have it ready {}
  skin_on:
    kind: bool
    aka: keep_skin
    about: Skin left on
    asks: Skin on? | Leave the skin? | Want it unskinned?
    implies:
      true: skin on | I like it crispy | don't skin it | the skin's the best bit | just scale it and leave the skin
      false: skin off | skinless please | can't stand the skin | it's for a pie so skin it | flesh only
  cust_name:
    kind: person
    aka: name
    about: Name on the order
    asks: What name? | Your name? | Who's it for?
    says: |
      name's {} | it's {} here | under {} | I'm {} | put {} on the bag
  mobile:
    kind: phone
    aka: tel
    about: Number to text
    asks: Your mobile? | What number? | Where do we text?
    says: |
      text {} | I'm on {} | mobile's {} | my number is {} | ring {}
