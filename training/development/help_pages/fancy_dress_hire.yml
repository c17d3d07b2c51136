sections:
- heading: What's the damage?
  text: >-
    Most outfits are £28 for three nights, while our theatre-quality period costumes are £55. Big furry mascots are
    £70. Keeping anything for the full week adds just a tenner. We also hold a £40 deposit per costume, which you get
    back within three days of returning it. Parties of eight or more get 20% off.
  answers:
    "£55": how much is a proper victorian gown to rent
    "within three days of returning it": when do I see my deposit again
    "Parties of eight or more get 20% off": there's 11 of us on a hen do, any deal?
- heading: Trying things on
  text: >-
    Just turn up on weekdays, but Saturday fittings must be booked. Adult costumes run from size 6 to 28, and
    children's from age three upwards. Our seamstress, Bev, will tack up a hem for free. Please don't cut, glue or
    iron anything yourself. The fitting rooms are on the ground floor, and one is wide enough for a wheelchair.
  answers:
    "Saturday fittings must be booked": can i drop in on saturday without an appointment
    "from size 6 to 28": what's your range for grown-ups, I'm plus size
    "Our seamstress, Bev, will tack up a hem for free": I'm only 5ft, can you shorten a dress
- heading: Reserving
  text: >-
    You can reserve up to six months ahead. For Halloween we suggest ordering by the end of September, and Santa
    suits are usually gone by mid-November. Hirers must be eighteen or over and show a driving licence or passport.
    Cancel more than a week before collection and there's nothing to pay; after that we keep half the hire fee.
  answers:
    "by mid-November": when do father christmas outfits run out
    "Hirers must be eighteen or over": im 16 can i rent something myself
    "a driving licence or passport": what ID do you accept
    "half the hire fee": party's off and pickup was tomorrow, how much do I lose
- heading: The morning after
  text: >-
    Don't wash it, as cleaning is included in the price. If it got wet, hang it up to dry before bagging it. Costumes
    are due back by 4pm on the date on your ticket, and lateness costs £7 a day. When we're shut, use the red hatch
    in Tanner's Lane. Mascot heads won't fit through, so those have to come to the counter.
  answers:
    "Don't wash it, as cleaning is included in the price": should I launder it before bringing it back
    "£7 a day": overdue fee?
    "the red hatch in Tanner's Lane": where can I leave it out of hours
- heading: Loss and damage
  text: >-
    Ordinary wear, including loose buttons and drink splashes, is not charged for. Fake blood and body paint must
    not be used with any hired garment. Tears and burns are charged at the cost of repair, subject to a minimum of
    £15. A missing accessory is charged at £10, and a costume that is not returned at five times its hire fee.
  answers:
    "Ordinary wear, including loose buttons and drink splashes, is not charged for": got a bit of beer on the sleeve, will I have to pay
    "Fake blood and body paint must not be used with any hired garment": going as a zombie, ok to add fake blood?
    "£10": I lost the pirate hat, what do I owe
- heading: Finishing touches
  text: >-
    Hats, belts and props shown in the catalogue photo come with the outfit. Wigs are sold rather than hired, for
    hygiene reasons, and start at £12. Boots can be added for £6 a pair. All our swords are foam, but do check with your
    venue before taking one. Opened make-up can't be returned.
  answers:
    "Hats, belts and props shown in the catalogue photo come with the outfit": are the accessories in the picture included
    "for hygiene reasons": why can't I just borrow a wig
    "£6 a pair": how much extra for footwear
    "foam": what are the swords made of
- heading: Delivery
  text: >-
    Our van covers Leeds and Bradford for £9 each way. Elsewhere on the mainland, courier delivery is £19 including the
    return label. Parcels are timed to arrive two days before your event. If it doesn't fit, ring us before noon and
    we'll send another size overnight. Costumes may not be taken abroad.
  answers:
    "£19": cost to ship to Bristol
    "two days before your event": when will my order turn up
    "ring us before noon and we'll send another size overnight": it's arrived and it's too tight, what now
    "Costumes may not be taken abroad": can I wear it to a stag in Prague
- heading: Schools and drama groups
  text: >-
    Productions pay £18 a costume for a fortnight, with a minimum order of twelve. Email your cast's measurements to
    Imran in wardrobe four weeks before the dress rehearsal. Schools can pay by invoice and needn't leave a deposit.
    All we ask in return is a mention in the programme.
  answers:
    "£18 a costume for a fortnight": rate for an am-dram panto?
    "Imran in wardrobe": who gets the actors' sizes
    "Schools can pay by invoice and needn't leave a deposit": I'm a teacher, can you bill our finance office
unanswered: |
  what time do you open on weekdays | do you have a gorilla costume | what shoe sizes do the boots come in | how long is a fitting appointment | what's Imran's email address | can Bev make a costume from scratch | what detergent do you clean them with | is the make-up vegan | do you sell off old stock | is there parking outside | do you do helium balloons | can I hire someone to play a princess at my daughters party | student discount? | would you like my old wedding dress as a donation | do you have outfits for dogs | any saturday jobs going
