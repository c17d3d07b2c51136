intents:
  open_shop:
    aka: become_seller | sellerOnboard
    about: Start selling handmade goods
    form: shop_name craft based_in ships_intl
    reply: Your shop is open.
    says: |
      friends keep saying I should sell what I make | how do I get a storefront | become a seller | turning my hobby into a side hustle
      open a shop called {shop_name} | I make {craft} and want to sell | maker in {based_in}, sign me up | {shop_name}, {craft}, from {based_in} | list my {craft}, [I'll post worldwide](ships_intl=true) | register {shop_name} as a seller
  commission:
    aka: custom_request | bespokeOrder
    about: Ask makers for a one-off piece
    form: brief max_price urgency
    reply: Your request has gone out to our makers.
    says: |
      can someone make a thing just for me | nothing listed is quite right, I want bespoke | custom order | looking for a one of a kind
      I want {brief} | commission for up to {max_price} | can anyone make {brief} for {max_price} | {urgency} custom job | bespoke piece, {max_price} budget, [whenever it's ready](urgency=flexible) | {urgency} request, {brief}
  report_copycat:
    aka: ip_report
    about: Someone copied a maker's work
    reply: Send both links to our trust team.
    says: |
      another shop stole my design | those are MY photos | someone's ripping off my pattern | exact copy of my work for half price | file an infringement | they even pasted my description | I've been plagiarised
  report_mass_produced:
    aka: not_handmade
    about: A listing is factory made
    reply: Thanks, we'll review that shop.
    says: |
      this is obviously dropshipped | saw the same thing on aliexpress | came with a factory barcode | no way that's handmade | reseller pretending to be an artist | they've sold 90000 of them, by hand?? | mass produced junk on your site
  seller_silent:
    aka: no_response
    about: A maker is not replying
    reply: If there's no reply in three days we'll step in.
    says: |
      seller's ghosting me | three messages and no answer | is this shop even active | can't reach the maker | she took my order and went quiet | how long do they get to respond | left on read for a week
  edit_review:
    aka: change_rating
    about: Changing a review
    reply: Reviews can be edited for 60 days under Purchases.
    says: |
      hit one star by accident | can I update my feedback | I was too harsh | delete my review | seller fixed it so I want to bump the rating | add a photo to what I wrote | typo in my comment
slots:
  shop_name:
    kind: text
    aka: storeName
    about: name of the new shop
    values: Willow and Wren | Knot Today | The Tiny Kiln | MossyStitch | Paper Fox Studio | Salt and Thread | Oak Owl | Bead Happy | Little Loom | Ember Lane
    asks: Shop name? | What will you trade as?
    says: |
      call it {} | the shop is {} | trading as {} | my brand's {}
  craft:
    kind: text
    aka: category
    about: what the seller makes
    values: pottery | soy candles | crochet toys | leather wallets | lino prints | resin earrings | quilts | soap | wooden spoons | stained glass | macrame
    asks: What's your craft? | What do you make?
    says: |
      I make {} | I do {} | selling {} | my thing is {}
  based_in:
    kind: city
    aka: location
    about: seller's city
    asks: Where are you based? | Which city do you post from?
    says: |
      based in {} | my studio's in {} | I post from {} | living in {}
  ships_intl:
    kind: bool
    aka: worldwide
    about: whether the seller ships abroad
    asks: Will you ship internationally? | Can overseas buyers order?
    implies:
      true: I'll ship anywhere | overseas is fine | happy to do customs forms | buyers on any continent welcome
      false: domestic only | not posting abroad | customs is too much hassle | just my own country
  brief:
    kind: free
    aka: request_text
    about: description of the piece wanted
    values: |
      a portrait of my beagle dressed as a sea captain | a blanket sewn from my late dad's shirts, big enough for a sofa | a wooden sign with our family name burned into it
      matching mugs with a mountain scene that joins up when you put them side by side | a tiny felt version of our first house
    asks: What's the brief? | Describe what you have in mind.
    says: |
      I'm picturing {} | the idea is {} | please make {} | what I'd love is {}
  max_price:
    kind: money
    range: 25 700
    aka: budget
    about: most the buyer will pay
    asks: Maximum price? | What can you spend?
    says: |
      up to {} | I'd pay {} | budget {} | can stretch to {}
  urgency:
    kind: choice
    aka: timeline
    about: how soon it is needed
    asks: How urgent is it? | How soon do you need it?
    values:
      rush: rush | urgent
      normal: normal | standard
      flexible: flexible | open-ended
    implies:
      rush: I needed it yesterday | as soon as humanly possible
      normal: the usual few weeks | typical wait is ok
      flexible: take all the time you need | no deadline whatsoever
    says: |
      timing is {} | it's a {} job | mark it {} | {} timeline
