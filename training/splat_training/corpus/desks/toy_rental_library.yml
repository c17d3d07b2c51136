intents:
  toys_by_age:
    aka: SuitableForMyChild
    about: finding toys for an age
    says: |
      show toys by age | what's good for an 18 month old | she's four, no special interests, what suits | newborn stuff
  toys_by_interest:
    aka: ThemeSearch
    about: finding toys on a theme
    says: |
      browse toys by interest | he's obsessed with dinosaurs, what have you got | any age, as long as it's about space | anything with unicorns
  toys_for_sensory_needs:
    aka: AdditionalNeedsRange
    about: toys for additional needs
    says: |
      toys for sensory needs | my son's autistic and finds textures calming | interested in things for a child with SPD | weighted or fidget range
  wishlist_add:
    aka: QueueAToy
    about: queueing a toy
    says: |
      add to my wishlist | we'd like the wooden kitchen at some point | not for this swap, but save the marble run for later | queue Magna-Tiles
  wishlist_remove:
    aka: UnqueueAToy
    about: unqueueing a toy
    says: |
      remove from wishlist | Granny bought the train so we don't need it lined up any more | I added the drum by mistake | unqueue the farm
  wishlist_reorder:
    aka: ChangePriority
    about: changing queue order
    says: |
      reorder my wishlist | put the castle ahead of the puzzles | don't remove it, just move it to the bottom | Brio first
  waitlist_position:
    aka: HowLongForPopularToy
    about: place in line for a toy
    says: |
      what's my waitlist position | how many families are ahead of us for the climbing triangle | Toniebox has been on my wishlist for weeks, when's our turn | place in line?
  swap_request:
    aka: ExchangeBox
    about: trading current toys for new
    says: |
      request a swap | kids are bored of this lot, ready for the next | collect these and bring our wishlist ones | new box please
  swap_limit:
    aka: faq_exchanges_per_month
    about: how often one may swap
    reply: One swap a month is included.
    says: |
      is there a swap limit | how often can we get a fresh lot | can I request two changes in one month | max exchanges
  swap_pickup_missed:
    aka: CourierDidNotCollect
    about: the box was not collected
    says: |
      pickup was missed | box sat on the step all day and nobody came | requested a swap for Tuesday, old toys still here | courier no show
  keep_toy_longer:
    aka: ExtendLoan
    about: extending a loan
    says: |
      keep a toy longer | she's not ready to part with the pram, another month? | swap the rest but we'll hold the garage a bit more | renew the Duplo
  buy_toy:
    aka: OwnItOutright
    about: purchasing a rented toy
    says: |
      can I buy this toy | he sleeps with it, it's never going back. how much | want to keep it forever, not just longer | purchase the Grimm's rainbow
  piece_lost_at_home:
    aka: WeMislaidAPart
    about: the family lost a piece
    says: |
      we lost a piece | think I hoovered up one of the little people | complete on arrival but now a block's missing | cant find the puzzle corner
  piece_missing_on_arrival:
    aka: CameIncomplete
    about: a set came incomplete
    says: |
      a piece was missing on arrival | just opened it, card says 24 and there's 22 | we didn't lose it, the dice never came | delivered without the remote
  lost_piece_found:
    aka: PartTurnedUp
    about: a lost piece has turned up
    says: |
      found the lost piece | that giraffe was under the sofa all along, how do I get it to you | the missing block I reported has turned up | got the wheel after all
  toy_broken_by_child:
    aka: WeDamagedIt
    about: the family broke a toy
    says: |
      my child broke a toy | he threw the xylophone down the stairs and it's in two | arrived perfect, then the twins snapped the crane | she stood on it, sorry
  toy_arrived_broken:
    aka: CameDamaged
    about: a toy came broken
    says: |
      toy arrived broken | took it out of the box and the axle was already cracked | my child hasn't touched it, it came snapped | delivered in bits
  toy_arrived_dirty:
    aka: CameUnclean
    about: a toy came unclean
    says: |
      the toy arrived dirty | sticky, with someone else's crumbs in it | so much for your cleaning process, it's grubby | teddy came smelling of smoke
  cleaning_process:
    aka: faq_how_sanitised
    about: how the company cleans toys
    reply: Everything is steamed between families.
    says: |
      what's your cleaning process | my baby chews everything and other kids have had these, are they sanitised | what do you use on dirty returns | do you bleach them
  clean_before_return:
    aka: faq_must_i_wash
    about: whether the family must clean
    reply: A quick wipe is enough.
    says: |
      should I clean before returning | there's yoghurt on it, do I need to wash that off or will you | ok to send them back a bit dirty | wipe down first?
  batteries_included:
    aka: faq_need_aa
    about: whether batteries come with toys
    says: |
      are batteries included | should I get some AAs in for the robot | will it arrive ready powered | comes with cells?
  choking_hazard:
    aka: SmallPartsSafety
    about: whether parts are dangerous
    says: |
      is this a choking hazard | baby brother mouths everything, could he swallow any of it | are the pieces too small to be safe | beads ok around a crawler?
  play_instructions:
    aka: RulesLeaflet
    about: how to use a toy
    says: |
      need the instructions | no idea how this board game works | all pieces here, how do we build it | rules for Hoot Owl Hoot
  plan_upgrade:
    aka: MoreToysPerBox
    about: moving to a bigger plan
    says: |
      upgrade my plan | three at a time isn't enough with twins | raise my limit to six toys | go to the big tier
  plan_downgrade:
    aka: FewerToysPerBox
    about: moving to a smaller plan
    says: |
      downgrade my plan | flat's overflowing and money's tight, fewer each time please | not cancelling, only the cheaper tier | back to basic
  plan_cancel:
    aka: EndMembership
    about: ending the plan
    says: |
      cancel my plan | they've outgrown it all, so we're finished | no downgrade, I want to stop entirely | end membership
  party_bundle_hire:
    aka: OneDayEventSet
    about: toys for an event
    says: |
      hire a party bundle | fifteen toddlers coming on Saturday and nothing to occupy them | one day ball pit on top of my plan | soft play for a christening
  donate_toys:
    aka: GiveOurOldOnes
    about: giving own toys
    says: |
      can I donate toys | loft's full of our own Playmobil, would you like it | not a return, these are ours to give away | want a free dolls house?
unsupported: |
  do you rent car seats | know a good babysitter | toddler won't sleep | franchise enquiry | update my address | do you have kids clothes
