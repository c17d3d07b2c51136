intents:
  create_gift_registry:
    aka: new_registry | startList
    about: Create a gift registry
    form: first last event event_date departments is_public
    reply: Your registry is ready to share.
    says: |
      I'd like to make a registry | people keep asking what we want | set up a wish list for us, the date isn't fixed | how do we register for gifts
      {event} registry for {first} {last}, {event_date} | I'm {first} and our {event} is {event_date}, we mostly need {departments}
      So [he finally proposed](event=wedding) and the big day is {event_date}, and we'd love a list with {departments} under the name {last}
      start a list of {departments}, [link only please](is_public=false) | register the {last} family for a {event}
      [I'm pregnant](event=baby) and the party's {event_date}, name is {first} {last} | new {event} list [that anybody can look up](is_public=true) | {last}, {first}, registering for {departments}
  purchase_from_registry:
    aka: buy_gift | shopTheirList
    about: Buy a gift from somebody's registry
    form: first last hometown gift ship_on
    reply: Purchased and marked off their list.
    says: |
      I need to get something off my friend's list | I'm a guest and want to buy a present | shopping for my cousin, I forget her married name | help me send one of the things they picked
      buy the {gift} for {first} {last} | I'd like to get the {last} couple in {hometown} their {gift}
      My old roommate {first} from {hometown} has a {event} on {event_date} and I want to send the {gift}, but don't ship it until {ship_on}
      {gift} off the {last} list, shipping {ship_on} | find {first} {last} in {hometown} so I can buy something
      I'll take the {gift} if nobody has claimed it | send {first} the {gift} {ship_on}, the party isn't till {event_date} | shopping the {last} {event} registry
  edit_my_registry:
    aka: update_list
    about: Change what is on an existing registry
    reply: Open Manage Registry to add or remove items.
    says: I want to add a few more things to ours | take something off my list | we picked the wrong color | can I change quantities | my fiance scanned a bunch of junk | reorder our priorities | swap out a discontinued item
  who_bought_what:
    aka: thank_you_list
    about: Asks who has bought gifts
    reply: The Thank You tab shows each gift and its giver.
    says: has anyone bought anything yet | I need names for my thank-you notes | a box came with no card | show what's been purchased | who sent this | what's still unclaimed on ours | can I peek at the givers
  close_registry:
    aka: delete_list
    about: Remove a registry
    reply: Your registry has been taken down.
    says: the engagement is off | take our page down | we don't need it anymore | erase the whole thing | it still shows on Google years later | deactivate ours please | I made two by mistake, get rid of one
slots:
  first:
    kind: first_name
    aka: registrant_first
    about: first name of the person whose registry it is
    asks: Registrant's first name? | What first name is the registry under?
    says: |
      first name is {} | the registrant goes by {} | given name {} | it's {}'s list
    answers: |
      everyone says Bunny but it's {} | should be {} | {}, I hope I spelled it right
    changes: |
      the first name is {} | {} for the first name, not {old}
  last:
    kind: text
    aka: registrant_last
    about: last name of the person whose registry it is
    asks: And the last name? | What last name is it under?
    values: Abernathy | Zhang | Oyelaran | Castillo | Fitzgerald | Subramanian | Nakagawa | Rosenberg | St. Pierre | Kovac | Hussein | Little | Bjornsson | Ramos-Diaz | Pham | Wolfe | Tesfaye | D'Angelo | Kealoha | Price
    says: |
      last name is {} | the surname's {} | it's under {} | the {} family
    answers: |
      maiden name was Carter, now {} | {}, at least for now | try {}
    changes: |
      the last name should be {} | it's under {}, not {old}
  gift:
    kind: text
    aka: item
    about: the gift to buy
    asks: Which gift? | What would you like to buy them?
    values: Dutch oven | stand mixer | linen sheet set | bottle warmer | Diaper Genie | cast iron skillet | picnic basket | Snoo bassinet | salad spinner | Le Creuset kettle | Happily Ever After frame | jogging stroller | cordless drill | gravy boat | white noise machine | set of eight tumblers | Boppy pillow | welcome mat
    says: |
      I'll buy the {} | the gift is the {} | put me down for the {} | I'm getting them the {}
    answers: |
      somebody beat me to the blender so the {} | the {} looks nice | maybe the {}, it's in my budget
    changes: |
      I'll get the {} instead | swap the {old} for the {}
    any: whatever they want most
  hometown:
    kind: text
    aka: registrant_town
    about: where the registrant lives
    asks: Where do they live? | Which town are they in?
    values: Boise | Ann Arbor | Santa Fe | Chattanooga | Des Moines | Walla Walla | Baton Rouge | Poughkeepsie | Normal | St. Paul | Coeur d'Alene | Fort Collins | Truth or Consequences | Savannah | Kalamazoo | Half Moon Bay
    says: |
      they live in {} | she's in {} | they're based in {} | their town is {}
    answers: |
      they met in Denver but live in {} | just outside {} | {} last I heard
    changes: |
      they're in {} actually | they moved from {old} to {}
  event:
    kind: choice
    aka: registry_type
    about: the occasion
    asks: What's the occasion? | Wedding, baby or housewarming?
    values:
      wedding: wedding | marriage | bridal shower
      baby: baby shower | baby sprinkle | new baby party
      home: housewarming | new home party | move-in party
    implies:
      wedding: we're tying the knot | he finally proposed | saying I do in the fall | not staying single much longer
      baby: there's a little one on the way | twins are due | we're expecting | it won't be just the two of us for long
      home: we just closed on a place | finally got the keys | no more renting | first apartment and it's empty
    says: |
      it's for a {} | the occasion is a {} | a {} registry | there's a {} coming up
    answers: |
      a {}, finally | it's a small {} | {}, we're thrilled
    changes: |
      it's a {} actually | change it from {old} to {}
  event_date:
    kind: date
    aka: big_day
    about: day of the celebration
    asks: When is the event? | What's the date of the celebration?
    says: |
      the event is {} | the party's {} | the big day is {} | we celebrate {}
    answers: |
      it was June 8 but we moved it to {} | the invitation says {} | {}, fingers crossed
    changes: |
      the event is now {} | the party moved from {old} to {}
  ship_on:
    kind: date
    aka: send_date
    about: day the gift should ship
    asks: When should we ship it? | What day should it go out?
    says: |
      ship it {} | send it out {} | hold it until {} | mail it {}
    answers: |
      they're away until the 22nd so {} | {} would be good | not before {}
    changes: |
      ship {} instead | send it {}, not {old}
    any: whenever it's ready
  departments:
    kind: list
    aka: categories
    about: kinds of gifts wanted
    asks: What kinds of things do you need? | Which departments?
    values: cookware | bedding | towels | small appliances | nursery furniture | camping gear | barware | tools | fine china | luggage | wall art | storage bins | board games
    says: |
      we need {} | fill it with {} | we're short on {} | mostly {}
    answers: |
      we have enough candles, so {} | {} more than anything | probably {}
    changes: |
      add {} | we could use {} too | remove {old} | we don't need {old} | {} instead of {old}
  is_public:
    kind: bool
    aka: searchable
    about: whether anyone can find the registry by name
    asks: Should it be searchable? | Make it public?
    implies:
      true: anybody can look it up | we've got nothing to hide | Grandma will never manage a link, let her search | no need to lock it down
      false: link only | keep it just between invited guests | I don't want coworkers finding it | we haven't told everyone yet
remarks: we've been together seven years | Aunt Carol is flying in from Phoenix | the caterer wants $90 a head | I have four of these things to attend this year | my dress fitting is Tuesday | my parents still use their Pyrex
unsupported: can you print invitations | find me a photographer | how much should a guest spend | suggest baby names | book our honeymoon | do you make seating charts
