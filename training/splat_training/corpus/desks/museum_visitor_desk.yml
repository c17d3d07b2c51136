intents:
  admission prices:
    aka: entry_cost
    about: what entry costs
    says: |
      what are the admission prices | how much for two adults and a kid to get in | cost of a ticket without membership | entry fee?
  free entry days:
    aka: no_charge_dates
    about: when entry is free
    reply: Entry is free on the first Sunday monthly.
    says: |
      which days are free entry | money's tight, is there a time we could come for nothing | is admission waived on first Sundays | free evenings?
  book timed ticket:
    aka: reserve_entry_slot
    about: book entry
    says: |
      book a timed ticket | we'd like to come Saturday around eleven, three of us | no tour, just reserve admission for 2pm | 2 for Vermeer tomorrow
  change ticket time:
    aka: move_entry_slot
    about: move a booking
    says: |
      change my ticket time | lunch will overrun, can we come at four instead | booked 10am, want the afternoon | move slot to Sunday
  opening hours:
    aka: when_open
    about: when the museum is open
    says: |
      opening hours? | can I come on a Monday | what time is last entry | when do you shut
  current exhibitions:
    aka: on_show_now
    about: what is on now
    says: |
      what are the current exhibitions | in town today, anything special to see | which shows are open this week | is the samurai thing still on
  upcoming exhibitions:
    aka: future_programme
    about: what is coming
    says: |
      any upcoming exhibitions | visiting next spring, what will you have then | what opens after the current show | 2028 programme
  locate artwork:
    aka: which_room_is_it_in
    about: find a piece in the building
    says: |
      help me locate an artwork | which way to the water lilies | I'm by the shop, what floor are the mummies on | Rodin room number
  book guided tour:
    aka: reserve_docent_walk
    about: join a guided tour
    says: |
      book a guided tour | we'd like an expert to walk us round | a real person rather than the audio guide, two places | highlights walk at 2, sign me up
  book school visit:
    aka: class_trip
    about: bring pupils
    says: |
      book a school visit | I teach year 4 and want to bring 30 of them for the Romans | tour for my pupils in March | 6th grade field trip
  rent audio guide:
    aka: get_headset
    about: get an audio guide
    says: |
      rent an audio guide | I'd like something to listen to about the paintings as I go | no tour, just headsets for two | where to pick up the handset
  audio guide languages:
    aka: headset_translations
    about: which languages are offered
    says: |
      what languages is the audio guide in | my parents only speak Korean, will they follow the commentary | before I rent one, does it do Polish | headset en español?
  audio guide broken:
    aka: headset_fault
    about: the guide does not work
    says: |
      my audio guide is broken | I key in the number and hear nothing | handset I rented died in room 3 | only static in the headphones
  become member:
    aka: join_friends_scheme
    about: start a membership
    says: |
      I want to become a member | I come so often I may as well join | sold on the benefits, sign me up | start dual membership
  member benefits:
    aka: friends_perks
    about: what members get
    says: |
      what are the member benefits | what do I actually get for the 80 a year | do members have free entry to exhibitions | perks of joining
  gift membership:
    aka: friends_scheme_present
    about: buy membership for someone else
    says: |
      buy a gift membership | I'd like to give my aunt a year of visits for her birthday | can I make someone else a member | annual pass as xmas present
  replace member card:
    aka: new_friends_pass
    about: get another card
    says: |
      replace my member card | my wallet went missing with your pass in it | membership's valid but the plastic snapped | reissue card pls
  donate money:
    aka: financial_gift
    about: give money
    says: |
      I'd like to donate money | want to put 100 toward the new roof | can I make a monthly gift without becoming a member | give $50
  donate object:
    aka: offer_to_collection
    about: give an item
    says: |
      can I donate an object | grandad left his war medals and we'd like you to have them | don't want money for it, would you take a Victorian quilt | offering a painting to the collection
  identify my object:
    aka: ask_a_curator
    about: have an item identified
    says: |
      can you identify my object | dug up a strange coin in the garden, what is it | not donating, just curious how old this vase is | fossil or rock?
  photography rules:
    aka: camera_policy
    about: taking pictures inside
    reply: Photos are fine without flash or tripods.
    says: |
      what are the photography rules | ok to snap the paintings on my phone | can I take a selfie in the exhibition | tripod and flash?
  sketching rules:
    aka: drawing_policy
    about: drawing inside
    says: |
      is sketching allowed | I'd like to sit and copy the statues in charcoal | can I draw an artwork from a stool | easel ok?
  license an image:
    aka: reproduction_rights
    about: permission to publish a picture
    says: |
      how do I license an image | I want your Turner on the cover of my novel | permission to print your photograph of an artwork | hi res file for a documentary
  cloakroom:
    aka: coat_and_bag_storage
    about: leaving coats and bags
    says: |
      is there a cloakroom | coming from the station with a suitcase, can I leave it | where do coats go during the tour | lockers?
  wheelchair access:
    aka: step_free_visit
    about: getting round without stairs
    says: |
      is there wheelchair access | I can't do steps, can I reach every floor | which entry has the ramp | lifts to all galleries?
  quiet sensory sessions:
    aka: autism_friendly_times
    about: calm visiting times
    says: |
      do you run quiet sensory sessions | my autistic son can't cope with crowds and bright lights | any special opening with the sound turned down | relaxed mornings
  family activities:
    aka: things_for_kids
    about: what children can do
    says: |
      any family activities | how do I keep a six year old entertained there | crafts on during school holidays? | treasure trail
  hire venue:
    aka: private_function
    about: hold an event there
    says: |
      can I hire the venue | we'd love to get married under the whale skeleton | rent a gallery after hours for a company party | private dinner for 120
unsupported: |
  does the cafe do oat milk | I want to return a poster | where can I park | can I volunteer | lost my gloves there | who's the director
