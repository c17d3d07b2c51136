intents:
  hire_headsets:
    aka: kit_hire | bookDisco
    about: Hire wireless headphones for a party
    form: headsets channels music gig_date organiser need_dj
    reply: The kit will arrive two days early.
    says: |
      silent disco kit please | want to dance till 3 without the neighbours knowing | need a load of those glowing headphones | venue has a noise limiter, can you rescue us
      {headsets} headsets for {gig_date}
      {organiser} from the student union, need {headsets} with {channels}
      {channels} playing {music}, [we'll use our phones](need_dj=false)
      wedding {gig_date}, {headsets} guests, [send someone to mix](need_dj=true)
      [everyone hears the same thing](channels=single), mostly {music}
      Hi it's {organiser}, school leavers' do on {gig_date}, they like {music}
      price for {headsets}, {channels}, {gig_date}
      want [as much choice as possible](channels=triple) for {headsets} people
      book under {organiser} for {gig_date}
      {music} night, {headsets} dancers, {channels}, name {organiser}
  arrange_return:
    aka: send_back | bookCollection
    about: Have the kit collected
    form: pickup_addr missing
    reply: A courier will call tomorrow.
    says: |
      party's over, come get the boxes | ready to send it back | book the return | headphones are all packed up | these crates are blocking my hall
      collect from {pickup_addr} | kit's ready, {missing} missing sorry | boxes at {pickup_addr}, we're {missing} short | courier to {pickup_addr} pls
  faq_battery:
    aka: charge
    about: Battery life
    reply: Ten hours, and they arrive charged.
    says: how long's the battery | do they come charged | will they last all night | need to charge them? | hours per charge | do they take AAAs | will they die before the end
  faq_range:
    aka: signal
    about: Signal range
    reply: About 200 metres.
    says: what's the range | does it go through walls | will it reach the garden | how far can people wander | signal across a field? | works over two floors? | does it cut out at a distance
  faq_wifi:
    aka: internet
    about: Whether internet is needed
    reply: No, they use radio.
    says: do I need wifi | is it bluetooth | no phone signal there, problem? | works offline? | do guests need an app | does it use data | internet required?
  faq_kids:
    aka: child_fit
    about: Use by children
    reply: They fit from age four, with a volume limit.
    says: do they fit kids | safe for little ears? | is there a volume cap | minimum age | child sizes? | will they fall off a five year old | ok for primary school
slots:
  headsets:
    kind: number
    range: 10 500
    aka: qty
    about: Headsets to hire
    asks: How many headsets? | Quantity? | How many dancers?
    says: |
      {} headsets | {} pairs | {} dancing | kit for {} | send {}
  missing:
    kind: number
    range: 1 9
    aka: lost
    about: Headsets not found
    asks: How many are missing? | Any lost? | How many short are you?
    says: |
      {} missing | we're {} short | lost {} | can't find {} | {} walked off
  channels:
    kind: choice
    aka: transmitters
    about: Channel setup
    asks: How many channels? | Single, dual or triple? | How much choice should guests get?
    values:
      single: single channel | one channel | one transmitter
      dual: dual channel | two channels | twin transmitters
      triple: triple channel | three channels | three transmitters
    implies:
      single: everyone hears the same | simplest setup | only the one playlist
      dual: bride's list versus groom's | a head to head battle | one for kids and one for adults
      triple: the most you offer | red, green and blue all going | as much choice as possible
    says: |
      {} please | with {} | the {} kit | we want {} | set up for {}
  music:
    kind: list
    aka: genres
    about: Music to play
    asks: What music? | Which genres? | What gets them dancing?
    values: 80s pop | drum and bass | Motown | indie | Afrobeats | house | bhangra | cheesy classics
    says: |
      playing {} | we like {} | load {} | mostly {} | playlists of {}
  gig_date:
    kind: date
    aka: when
    about: Party date
    asks: Date of the gig? | Which night? | When is it?
    says: |
      on {} | party's {} | for {} | night is {} | happening {}
  organiser:
    kind: person
    aka: hirer
    about: Person hiring
    asks: Who's the organiser? | Your name? | Who's responsible for the kit?
    says: |
      I'm {} | under {} | {} is organising | name's {} | hirer is {}
  need_dj:
    kind: bool
    aka: with_dj
    about: We supply a DJ
    asks: Need a DJ? | Shall we send a DJ? | Want someone on the decks?
    implies:
      true: send a DJ | we've nobody to run the music | want someone taking requests | live mixing please | I don't want to babysit a playlist
      false: we'll use our phones | my mate's on the decks | kit only | Spotify will do | no DJ needed
  pickup_addr:
    kind: address
    aka: collect_from
    about: Collection address
    asks: Pickup address? | Where are the boxes? | Where does the courier go?
    says: |
      collect from {} | boxes are at {} | we're at {} | go to {} | it's all at {}
