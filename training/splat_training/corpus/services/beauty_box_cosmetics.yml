intents:
  build_profile:
    aka: beauty_quiz | personalizeBox
    about: Tailor the monthly box to the customer
    form: skin_type concerns age fragrance_ok
    reply: Your next box will match your profile.
    says: |
      the stuff u send never suits me | wanna redo my quiz | personalize my box | can u pick things for MY face
      i have {skin_type} skin, tailor it | send things for {concerns} | im {age} with {concerns}, update my prefs | set me to {skin_type}, [unscented only](fragrance_ok=false) | [my face is a grease slick by noon](skin_type=oily), pick accordingly | {age}, {skin_type}, want help w {concerns}
  swap_shade:
    aka: wrong_color | shadeExchange
    about: Exchange a product for another shade
    form: product got_shade want_shade
    reply: The new shade ships this week.
    says: |
      this color is so not me | makes me look like a ghost | need a different shade | way too dark can i switch
      got {got_shade} wanted {want_shade} | swap the {product} for {want_shade} | {product} in {got_shade} looks awful on me | can i have {want_shade} instead | trade my {got_shade} {product} for {want_shade} | {product} doesn't match my skin
  faq_cruelty_free:
    aka: animal_testing
    about: Animal testing policy
    reply: Nothing we stock is tested on animals.
    says: |
      tested on animals? | are u cruelty free | leaping bunny certified? | do any brands use lab rabbits | i won't buy if animals suffered | whats ur testing policy | were any critters harmed
  faq_spoilers:
    aka: next_box
    about: What is in the next box
    reply: Spoilers drop on the 20th.
    says: |
      whats in next month's | spoilers pls | sneak peek?? | which brands are coming | is the theme out yet | tell me what im getting | when's the reveal
  faq_referral:
    aka: invite_friend
    about: Rewards for inviting friends
    reply: You each get $10 when a friend joins.
    says: |
      do i get anything if my bestie joins | where's my invite link | refer a friend? | my sister signed up cos of me | share code? | perks for bringing ppl in | how many friends can i invite
  skin_reaction:
    aka: irritation
    about: A product irritated the skin
    reply: Stop using it, and see a doctor if it persists.
    says: |
      my face is burning | broke out in hives | eyes swelled up after the cream | it stings so bad | red blotches since i used it | think im allergic | the mask gave me a rash
slots:
  skin_type:
    kind: choice
    aka: skin
    about: skin type
    asks: What's your skin type? | How does your face feel by midday?
    values:
      dry: dry | dehydrated
      oily: oily | greasy
      combination: combination | combo
    implies:
      dry: tight and flaky | it drinks moisturizer
      oily: shiny all over | i live on blotting paper
      combination: shiny nose but flaky cheeks | depends which part of my face
    says: |
      my skin's {} | im {} | {} skin here | def {}
  concerns:
    kind: list
    aka: goals
    about: skin concerns
    values: acne | dark circles | redness | fine lines | big pores | dullness | sun spots | blackheads
    asks: Any concerns? | What would you like to work on?
    says: |
      i struggle with {} | target {} | help with {} | main issue is {}
  age:
    kind: number
    range: 18 75
    aka: years_old
    about: customer's age
    asks: Your age? | How old are you?
    says: |
      im {} | {} years old | just turned {} | age {}
  fragrance_ok:
    kind: bool
    aka: scented
    about: whether scented products are fine
    asks: Is fragrance OK? | Can we send scented things?
    implies:
      true: love scented stuff | perfume's fine | the more it smells the better | scents don't bother me
      false: fragrance free pls | perfume gives me migraines | nothing smelly | scents make me sneeze
  product:
    kind: text
    aka: item
    about: makeup product
    values: foundation | concealer | lipstick | blush | brow pencil | bronzer | lip gloss | tinted moisturizer | setting powder | nail polish
    asks: Which product? | What are we swapping?
    says: |
      its the {} | the {} from my box | about my {} | product is {}
  got_shade:
    kind: text
    aka: shade_received
    about: shade that was sent
    values: ivory | warm beige | honey | mocha | dusty rose | porcelain | caramel | coral | espresso | sand
    asks: Which shade did you get? | What's on the label?
    says: |
      u sent {} | i received {} | mine is {} | stuck with {}
  want_shade:
    kind: text
    aka: shade_wanted
    about: shade wanted instead
    values: ivory | golden tan | honey | mocha | berry | almond | caramel | peach | chestnut | sand
    asks: Which shade do you want? | What should we send instead?
    says: |
      i'd rather have {} | send {} | switch to {} | {} would suit me
