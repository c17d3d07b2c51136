intents:
  joinLibrary:
    aka: family_signup | newFamily
    about: Join as a borrowing family
    form: adult memberType numKids youngest suburb doesRoster
    reply: You're all joined up. Come and pick some toys.
    says: |
      we'd like to join | sick of buying toys they ignore after a week | how do I start borrowing | sign our family up thanks
      I'm {adult} from {suburb}, keen to join | {numKids} kids, youngest is {youngest}, {memberType} membership pls | {memberType} for us and [I can do a Saturday shift](doesRoster=true)
      just moved to {suburb} with {numKids} littlies, sign us up | [I mind my grandson on Fridays](memberType=grandparent) and want to borrow, name's {adult}
      Hiya, {adult} here, {suburb}, {numKids} children with the baby {youngest} months old, after a {memberType} card | bub is {youngest} months and bored stiff, joining from {suburb}
      joining but [can't do roster](doesRoster=false), I'm {adult} | {memberType} membership under {adult} | [got a Health Care Card](memberType=concession), {numKids} kids, can we get on the books
  extendLoan:
    aka: renew_toy | keepLonger
    about: Keep a borrowed toy for longer
    form: toy until adult
    reply: Renewed, enjoy!
    says: |
      can we keep it longer | renew our toys | there'll be tears if it goes back this week | won't make it in for the due date
      renew the {toy} | can we hang on to the {toy} till {until} | {adult} here, extend to {until} pls | away until {until}, push our loans out | he's obsessed with the {toy}, another fortnight?
  missingPiece:
    aka: faq_lost_bits
    about: What happens when pieces go missing
    reply: It's $2 a piece, refunded if it turns up.
    says: what if we lose a piece | one bit's vanished | is there a fine for missing parts | puzzle's short a corner | do you count the pieces | think a block went under the fridge | charge for lost bits?
  cleaningToys:
    aka: faq_hygiene
    about: How toys are cleaned
    reply: Families wipe them down and we sanitise on return.
    says: are toys cleaned | do I wash them before returning | worried about germs | she chews everything, is that ok | what do you disinfect with | how hygienic is it | sanitised between kids?
  borrowLimit:
    aka: faq_how_many
    about: How many toys may be borrowed
    reply: Five toys for three weeks.
    says: how many toys can we take | is there a limit | how long's a loan | max items? | is it per child or family | can we have two big ones at once | what's the allowance
  rosterDuty:
    aka: faq_volunteering
    about: What helping on the roster involves
    reply: Two short shifts a year on the returns desk.
    says: what's roster duty | how often do members help | how long is a shift | can kids come while I'm on duty | what do helpers do | is volunteering compulsory | explain the duty thing
slots:
  adult:
    kind: person
    aka: borrower
    about: adult who holds the membership
    asks: Adult's name? | Who's the card for? | And you are?
    says: I'm {} | under {} | name's {} | card for {} | borrower is {}
  memberType:
    kind: choice
    aka: category
    about: kind of membership
    asks: Which membership type? | Family, concession or grandparent? | Which rate applies to you?
    values:
      family: family | standard | full
      concession: concession | low income | discounted
      grandparent: grandparent | nanna | grandie
    implies:
      family: ordinary parents paying the usual | mum, dad and kids, no discounts | the one most people get
      concession: we're on Centrelink | the cheapest, money's tight | I have a Health Care Card
      grandparent: it's for when my daughter's kids visit | I'm their pop | my son's toddlers stay weekends
    says: the {} rate | we're {} | a {} card | type is {} | put {} membership
  numKids:
    kind: number
    range: 2 6
    aka: children
    about: number of children
    asks: How many kids? | How big's the tribe? | Number of children borrowing?
    says: we have {} kids | there's {} children | got {} littlies | for {} kiddos | I look after {} of them
  youngest:
    kind: number
    range: 3 30
    aka: age_months
    about: age of the youngest in months
    asks: How old is the youngest, in months? | How many months is bub? | Littlest one's age?
    says: youngest is {} months | bub's {} months | a {} month old | littlest is {} mths | baby just hit {} months
  suburb:
    kind: text
    aka: locality
    about: where they live
    asks: Which suburb? | Where do you live? | Whereabouts are you?
    values: Brunswick | Coburg | Northcote | Footscray | Preston | St Kilda | Yarraville | Fitzroy North | Reservoir | Moonee Ponds | Thornbury | Pascoe Vale
    says: we're in {} | live in {} | suburb is {} | over {} way | from {}
  doesRoster:
    kind: bool
    aka: helper
    about: will do volunteer shifts
    asks: Will you do roster? | Can you help on a Saturday? | Up for a shift or two?
    implies:
      true: I'll do roster | happy to pitch in | give me a shift | my partner can cover the desk | be a nice way to meet other mums
      false: can't do roster | I'd rather pay the levy | I work every Saturday | no shifts for us | too flat out to help
  toy:
    kind: text
    aka: item
    about: the borrowed toy
    asks: Which toy? | What have you got out? | What do you want to keep?
    values: play kitchen | marble run | Duplo farm | doll's house | water table | magnetic tiles | rocking horse | pirate ship | mini trampoline | doctor kit | ball pit | dinosaur set
    says: it's the {} | we have the {} | toy is the {} | just the {} | keeping the {}
  until:
    kind: date
    aka: new_due
    about: new return date
    asks: Until when? | When can you bring it back? | New due date?
    says: till {} | back on {} | we'll return it {} | make it due {} | extend to {}
