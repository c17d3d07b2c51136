intents:
  wine_corked:
    aka: mustyTaint
    about: a bottle has cork taint
    says: |
      this wine is corked | smells of wet dog and damp cellar | cork came out whole but it tastes mouldy | TCA in the Rioja
  cork_crumbled:
    aka: stopperBrokeOff
    about: the cork broke on opening
    says: |
      the cork crumbled | half the stopper snapped off and is stuck in the neck | doesn't taste corked but it fell to bits as I pulled it | corkscrew just shredded it
  wine_heat_damaged:
    aka: cookedInTransit
    about: wine spoiled by heat
    says: |
      wine is heat damaged | left on the porch in 38 degrees and now it tastes stewed | bottles were hot to touch with the corks pushed up | cooked in the van
  bottle_broken:
    aka: smashedGlass
    about: a bottle broke in delivery
    says: |
      a bottle arrived broken | box is dripping red and rattles with glass | eleven fine in the case, one smashed | shattered Malbec
  wrong_vintage_sent:
    aka: differentYear
    about: another year was supplied
    says: |
      you sent the wrong vintage | paid for the 2016 and the label says 2019 | right bottle, right producer, different year | this isnt the '10 I ordered
  sediment_in_bottle:
    aka: faq_crystals
    about: deposits in wine
    reply: Sediment is natural and harmless.
    says: |
      there's sediment in the bottle | gritty sludge in my last glass, is it safe | are these crystals on the cork normal | bits floating in the white
  food_pairing:
    aka: whatGoesWith
    about: matching wine and food
    says: |
      I need a food pairing | doing roast lamb on Sunday, what should I open | which bottle from my case suits a curry | wine for oysters
  serving_temperature:
    aka: howChilled
    about: how cold to serve
    says: |
      best serving temperature | should Beaujolais go in the fridge first | after decanting how cool should it be in the glass | how cold for fizz
  decanting_advice:
    aka: letItBreathe
    about: airing wine
    says: |
      should I decant it | does the Barolo need to breathe | how long in the carafe before serving | open an hour ahead?
  drinking_window:
    aka: readyOrKeep
    about: when a wine is at its best
    says: |
      what's the drinking window | is the 2018 claret ready or should I wait | how many years will this vintage keep improving | 09 Chablis past it?
  find_similar_wine:
    aka: moreLikeThis
    about: finding a wine like another
    says: |
      find me a similar wine | loved that Albariño, what else is in that vein | something like Cloudy Bay but cheaper | dupe for Whispering Angel
  vegan_wines:
    aka: noAnimalFining
    about: wines without animal products
    says: |
      which wines are vegan | I avoid anything made with egg or fish products | sulphites don't bother me but is it fined with gelatine | plant based reds
  low_sulphite_wines:
    aka: fewerPreservatives
    about: wines with little sulphur
    says: |
      any low sulphite wines | I'm after ones with hardly any preservative | needn't be vegan, just no added sulphur | zero SO2?
  alcohol_free_wines:
    aka: zeroPercent
    about: wines without alcohol
    says: |
      do you have alcohol free wine | I'm driving but want something grown up in my glass | a sparkling similar to prosecco but 0% | dry january options
  build_mixed_case:
    aka: pickOwnTwelve
    about: choosing a custom case
    says: |
      build a mixed case | can I pick twelve different ones myself | not the club selection, a one-off box of my own choices | 6 red 6 white my pick
  club_join:
    aka: startQuarterlyPlan
    about: joining the club
    says: |
      join the wine club | I'd like a surprise dozen turning up every season | sign me up for regular cases | become a member
  club_leave:
    aka: endMembership
    about: leaving the club
    says: |
      leave the club | I've stopped drinking, so no more ever please | don't skip, end the membership | cancel my quarterly plan
  club_skip_case:
    aka: missThisQuarter
    about: missing one club case
    says: |
      skip the next case | rack's still full, give spring a miss | not leaving the club but nothing this quarter | pass on December
  club_change_colour_mix:
    aka: redsOrWhitesPreference
    about: the split of red and white
    says: |
      change my colour mix | we never get through the whites, all red in future | make my club case half rosé | 8 white 4 red going forward
  age_check_on_delivery:
    aka: faq_id_at_door
    about: proving age at the door
    reply: Someone over 18 must sign.
    says: |
      is there an age check on delivery | only my 16 year old will be home, can he sign | will the courier want ID for alcohol | adult signature needed?
  en_primeur_order:
    aka: buyFutures
    about: buying wine before bottling
    says: |
      order en primeur | want to secure some Bordeaux while it's still in barrel | put me down for futures of the new vintage | 6 Lynch-Bages EP
  en_primeur_arrival:
    aka: whenFuturesLand
    about: when pre-bought wine comes
    says: |
      when does my en primeur arrive | paid two years ago while it was in barrel, has it landed | ETA on my futures order | 2022 EP shipping date
  cellar_storage_fee:
    aka: bondedWarehouseCost
    about: cost of storing wine
    reply: Storage is £14 a case each year.
    says: |
      what's the cellar storage fee | how much to keep ten cases with you | yearly cost if I don't withdraw anything | bond rental rate
  cellar_withdraw:
    aka: releaseFromBond
    about: taking stored wine out
    says: |
      withdraw wine from my cellar | time to drink the port you're holding for me, send it over | take two cases out of storage | release my 05s
  party_quantity:
    aka: howManyBottlesForGuests
    about: how much to buy for an event
    says: |
      what quantity for a party | 90 wedding guests, how much fizz | how many cases for forty people with food | is 12 bottles enough for 30
  party_return_unopened:
    aka: saleOrReturn
    about: returning leftover bottles
    says: |
      return unopened party wine | guests drank less than we thought, will you take back 20 | none broken, two cases left after the wedding, refund? | sale or return leftovers
  party_glass_hire:
    aka: borrowFlutes
    about: borrowing glasses
    says: |
      do you hire glasses | we've got the champagne but nothing to pour it in | lend me 60 flutes for the party, I'll return them | stemware loan
  tasting_tickets:
    aka: bookSamplingEvening
    about: attending a tasting
    says: |
      tickets for the tasting | can two of us come to the Rhône evening | any seats left at the food pairing night | book me on thursdays masterclass
unsupported: |
  do you sell cigars | how do I make wine at home | vineyard jobs | reset my password | get a red stain out of carpet | will you buy my whisky
