intents:
  gift_tree:
    aka: sendBonsai | buy_bonsai
    about: Buy a bonsai and have it sent
    form: tree position tree_age price_max goes_to is_novice supplies
    reply: We will choose a fine specimen and send a photograph.
    says: |
      I'd like to buy a bonsai | my father needs a quiet hobby, maybe a tiny tree | send a bonsai as a gift | after one of those miniature trees
      a {tree} for {goes_to}, up to {price_max}
      {tree_age} year old {tree} please, to live {position}
      {goes_to} is retiring and [has never kept a plant alive](is_novice=true)
      something [for her office desk](position=indoors) around {price_max}
      We've been married {tree_age} years so I want a tree that age, with {supplies}
      {tree} and {supplies}, under {price_max}
      for {goes_to}, [he exhibits his own](is_novice=false), at least {tree_age} years old
      {price_max} budget, kept {position}, send to {goes_to}
      do you have a {tree} I can order, [it'll stand on the patio](position=outdoors)
      {goes_to} wants a {tree}, add {supplies}, {price_max} tops
  board_tree:
    aka: holidayCare | tree_hotel
    about: Leave a bonsai with us while away
    form: tree in_date out_date
    reply: A space on the bench is reserved.
    says: |
      can you mind my bonsai | going away and nobody can water it | holiday care please | last time my neighbour nearly killed it, will you have it | book the tree hotel
      look after my {tree} from {in_date} | boarding {in_date} to {out_date} | I'm abroad until {out_date}, can my {tree} stay | fetch it {out_date} if I can leave it {in_date}
  faq_leaf_drop:
    aka: sick_tree
    about: Yellow or falling leaves
    reply: It is usually watering or a change of light.
    says: leaves are falling off | it's gone yellow | is my tree dying | needles turned brown | looks bare and sad | why is it crispy | black spots on the foliage
  faq_repot:
    aka: repotting
    about: When to repot
    reply: Every two or three years, in early spring.
    says: when do I repot | roots coming out the bottom | what soil to use | does it need a bigger pot | how often to change compost | pot bound? | best month for repotting
  faq_pruning:
    aka: trimming
    about: Pruning and wiring
    reply: Trim new shoots back to two leaves.
    says: how do I prune it | it's lost its shape | when to wire branches | how much can I cut | long shoots everywhere | trimming tips | can I bend the trunk
  faq_export:
    aka: overseas
    about: Sending trees abroad
    reply: Plant health rules limit us to domestic delivery.
    says: do you ship abroad | can I take one on a plane | international delivery? | will it pass customs | phytosanitary certificate? | can it go overseas | do you export
slots:
  tree:
    kind: text
    aka: species
    about: Species
    asks: Which tree? | What species? | Any variety in particular?
    values: Chinese elm | juniper | Japanese maple | ficus | jade | black pine | azalea | larch | olive | Fukien tea | wisteria | crab apple
    says: |
      a {} | it's a {} | species is {} | the {} | {} please
  position:
    kind: choice
    aka: kept
    about: Where it will live
    asks: What position? | Indoors, outdoors or under glass? | Where will it live?
    values:
      indoors: indoors | inside | in the house
      outdoors: outdoors | outside | in the open air
      greenhouse: in a greenhouse | under glass | in a glasshouse
    implies:
      indoors: on her office desk | he has a flat with no garden | on the kitchen windowsill
      outdoors: on the patio | beside the koi pond | out in all weathers
      greenhouse: in with the tomatoes | in the polytunnel | on the staging with his seedlings
    says: |
      kept {} | it'll live {} | to go {} | grown {} | staying {}
  tree_age:
    kind: number
    range: 4 60
    aka: years
    about: Age of the tree
    asks: What age of tree? | How old? | How mature should it be?
    says: |
      {} years old | a {} year tree | aged {} | at least {} years | about {} years' growth
  price_max:
    kind: money
    range: 30 1200
    aka: budget
    about: Top price
    asks: Maximum price? | Budget? | What would you like to spend?
    says: |
      up to {} | under {} | budget {} | {} tops | around {}
  goes_to:
    kind: person
    aka: recipient
    about: Who gets it
    asks: Who does it go to? | Recipient? | Name for the box?
    says: |
      for {} | send to {} | {} is getting it | a gift for {} | address it to {}
  is_novice:
    kind: bool
    aka: beginner
    about: Owner is new to bonsai
    asks: Are they a novice? | A beginner? | Is this their first?
    implies:
      true: total beginner | it's her first | he's never kept a plant alive | she knows nothing about them | only seen them in Karate Kid
      false: he exhibits his own | she has a dozen already | very experienced | he chairs the bonsai society | been wiring trees for years
  supplies:
    kind: list
    aka: extras
    about: Supplies to add
    asks: Any supplies? | Extras? | Anything to go with it?
    values: shears | liquid feed | a drip tray | training wire | a care book | a mister | akadama | a display stand
    says: |
      add {} | with {} | include {} | also {} | pop in {}
  in_date:
    kind: date
    aka: from
    about: Boarding starts
    asks: Drop-off date? | From when? | When do you leave?
    says: |
      from {} | dropping it {} | I leave {} | bring it {} | starting {}
  out_date:
    kind: date
    aka: until
    about: Boarding ends
    asks: Collection date? | Until when? | When are you home?
    says: |
      until {} | back {} | fetch it {} | collecting {} | home again {}
