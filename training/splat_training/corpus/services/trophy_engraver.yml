intents:
  ORDER_AWARDS:
    aka: buy_trophies | awardOrder
    about: Order engraved trophies or medals
    form: AWARD_KIND SPORT QTY CLUB NEEDED_BY HAS_LOGO INSCRIPTION
    reply: A proof will be with you within a day.
    says: |
      need some trophies | presentation night's coming and I've nothing to hand out | I'd like to order awards | want to give the winners something with their name on
      {QTY} {AWARD_KIND} for {SPORT} please
      I'm secretary at {CLUB}, we need {AWARD_KIND} by {NEEDED_BY}
      our {SPORT} season ends {NEEDED_BY}, can you do {QTY}
      [something to hang round their necks](AWARD_KIND=medals), {QTY} of them, [with our crest on](HAS_LOGO=true)
      left it late again sorry. {CLUB}, {SPORT}, {QTY} awards, {NEEDED_BY}
      can I get {AWARD_KIND} made for {CLUB}, [just lettering](HAS_LOGO=false)
      by {NEEDED_BY} I need {QTY} {AWARD_KIND}
      Good morning. {CLUB} is running a {SPORT} tournament and would like prizes
      {SPORT} finals, want [the sort you can drink champagne from](AWARD_KIND=cups)
      order for {CLUB}, {QTY} pieces
  ADD_WINNER:
    aka: annual_engraving | updateShield
    about: Add this year's name to an existing trophy
    form: WINNER NEEDED_BY
    reply: Drop it in and we'll match the lettering.
    says: |
      need this year's name put on our old cup | can you add a line to a shield | annual trophy wants updating | we've a new champion to go on the base | one more name on the plinth pls
      add {WINNER} to the club cup | {WINNER} won this year, can it go on by {NEEDED_BY} | need our shield updated for {NEEDED_BY} | put {WINNER} under last year's name
  FAQ_LETTER_COST:
    aka: engraving_price
    about: Price of engraving
    reply: Forty letters are free, then 15p each.
    says: is engraving included | do you charge per letter | how much for the wording | is the text extra | engraving cost | do long names cost more | how many free characters
  FAQ_FONTS:
    aka: lettering_styles
    about: Fonts and scripts on offer
    reply: We have twenty fonts and most alphabets.
    says: what fonts are there | can you do italics | do you engrave Arabic | can I pick the lettering | will accents come out | got a script typeface? | font list pls
  FAQ_TYPOS:
    aka: mistakes
    about: Who pays for spelling mistakes
    reply: Our errors are redone free.
    says: what if a name's spelt wrong | who pays for a typo | can engraving be corrected | do you redo mistakes | what if I miss an error on the proof | can a plate be swapped if it's wrong | misspelling policy
  FAQ_MINIMUM:
    aka: moq
    about: Minimum order
    reply: There is no minimum.
    says: can I buy just one | minimum order? | do you do singles | is three too few | do I have to buy in bulk | smallest quantity you'll do | is there a minimum spend
slots:
  AWARD_KIND:
    kind: choice
    aka: product
    about: Type of award
    asks: What kind of award? | Cups, medals or plaques? | What are you handing out?
    values:
      cups: cups | silver cups | loving cups
      medals: medals | medallions | gongs
      plaques: plaques | wall plaques | wooden shields
    implies:
      cups: the ones with two handles | the grandest you do | something to lift over their heads
      medals: on a ribbon | the cheapest per child | something they can wear
      plaques: to hang on the wall | the flattest thing you do | a brass plate on wood
    says: |
      we want {} | make them {} | {} this year | go for {} | committee chose {}
  SPORT:
    kind: text
    aka: activity
    about: Sport or activity
    asks: Which sport? | What activity is it for? | What did they compete in?
    values: darts | netball | five-a-side | crown green bowls | chess | karate | angling | table tennis | ballroom dancing | snooker | cross country | pub quiz
    says: |
      it's for {} | we do {} | a {} competition | {} design on them | the sport is {}
  QTY:
    kind: number
    range: 2 150
    aka: how_many
    about: Number of awards
    asks: What quantity? | How many? | How many people get one?
    says: |
      {} of them | we need {} | {} awards | {} pieces | enough for {} winners
  CLUB:
    kind: text
    aka: org_name
    about: Club ordering
    asks: Which club? | Club name? | Who's the order for?
    values: Ashby Rovers | St Mark's Juniors | Northside Harriers | the Red Lion league | Dale Valley Sports | Kingsway Academy | Otley Social Club | Westgate Wanderers | Moorside Youth | Team Phoenix | Harbour Veterans | Elm Park Ladies
    says: |
      we're {} | club is {} | on behalf of {} | I coach at {} | invoice {}
  NEEDED_BY:
    kind: date
    aka: deadline
    about: Date required
    asks: Needed by when? | When's the presentation? | What's the deadline?
    says: |
      by {} | presentation is {} | ready for {} | I'll collect {} | no later than {}
  HAS_LOGO:
    kind: bool
    aka: add_crest
    about: Whether a logo is added
    asks: Do you want a logo? | Shall we add your crest? | Any artwork to go on?
    implies:
      true: put our badge on | I'll email the logo | the sponsor's emblem has to show | include the crest | we've got artwork for it
      false: text only | no logo | we haven't got a badge | just words will do | leave the crest off
  INSCRIPTION:
    kind: free
    aka: wording
    about: Words to engrave
    asks: What's the inscription? | What wording? | What should they say?
    values: |
      Player of the Season | Most improved, under elevens | In memory of Ted Hollis, who never missed a match | Runners up yet again | For twenty five years of loyal service to the club | Division Two Champions | Wooden spoon, better luck next year | Well done for taking part
    says: |
      engrave {} | wording is {} | they should read {} | inscribe them {} | on the plate put {}
  WINNER:
    kind: person
    aka: champion
    about: Name to add
    asks: Who's the winner? | Which name goes on? | Who took the title?
    says: |
      winner is {} | {} won it | add {} | it went to {} | our champion's {}
