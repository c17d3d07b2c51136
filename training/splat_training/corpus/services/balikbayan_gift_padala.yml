intents:
  send_padala:
    aka: sendGroceries | family_package
    about: send food package to family in the Philippines
    form: bundle goods receiver receiver_mobile province sender_country budget photo_proof
    reply: Salamat! Our rider will deliver to your family.
    says: |
      I want send groceries to my family | my mother have no more food in the house and I am abroad | padala po | instead of money I like to send goods
      hello po I am working in {sender_country}, want to send {bundle} to {receiver}
      {goods} for my parents in {province}, budget {budget}
      pls deliver to {receiver}, her number {receiver_mobile}, in {province}
      [my sister just gave birth](bundle=baby), can you bring things to {province}
      I have {budget} only, send {goods} to {receiver} and [take picture when they get it](photo_proof=true)
      nurse here in {sender_country}. one {bundle} with extra {goods} going {province}
      for {receiver} the {bundle}, [no need picture](photo_proof=false)
      can I order from {sender_country} around {budget} worth for my kids
      {bundle} po, text {receiver_mobile} when near, name is {receiver}
      [typhoon hit their town](bundle=relief) in {province}, please send fast
  change_receiver:
    aka: editConsignee | other_person
    about: change who will receive an order
    form: order_ref receiver receiver_mobile
    reply: Okay po, the receiver is updated.
    says: |
      can other person receive it | my mother is not home, give to someone else | change the receiver | I put wrong name for who will get | my brother will be the one to accept now
      give it to {receiver} instead | order {order_ref} change name to {receiver} | new receiver is {receiver}, {receiver_mobile} | different person will claim {order_ref}
  faq_receiver_fee:
    aka: cod_charges
    about: does the family pay anything
    reply: Your family pays nothing.
    says: will my family pay something | is there charge upon receive | any fee on their side | they have no cash, is ok? | all paid by me already right | rider will ask money? | no hidden charge for them?
  faq_receiver_id:
    aka: id_needed
    about: does the receiver need ID
    reply: Any ID or the text code is enough.
    says: do they need ID | lola has no valid id | what to show the rider | barangay certificate is accepted? | need signature and ID? | how you know it's the right person | requirements to claim
  faq_islands:
    aka: coverage
    about: remote area coverage
    reply: We reach all provinces, and islands take three more days.
    says: do you reach the islands | our barrio is very far, can you go | Manila only? | what areas you cover | nationwide ba | the road is not cemented there, still deliver? | you have Mindanao?
  faq_currency:
    aka: pay_from_abroad
    about: paying from abroad
    reply: Pay by any card in your own currency.
    says: can I pay in dirham | foreign card is ok? | what exchange rate you use | price is in peso or dollar | how to pay from abroad | you accept riyal | is there conversion fee
slots:
  bundle:
    kind: choice
    aka: pkg
    about: which package
    asks: Which bundle po? | Pantry, fiesta, baby or relief? | What do they need most?
    values:
      pantry: pantry pack | basic groceries | staples box
      fiesta: fiesta pack | party bundle | handaan set
      baby: baby pack | newborn bundle | infant set
      relief: relief pack | emergency kit | calamity box
    implies:
      pantry: just for everyday cooking | the most ordinary one | normal food for the month
      fiesta: it's tatay's birthday, many visitors | the most special one | they will celebrate graduation
      baby: my sister just gave birth | they need diapers and formula | for my two month old nephew
      relief: their house was flooded | no electricity since the typhoon | they are in evacuation center
    says: |
      the {} | I choose {} | send {} | one {} po | {} is good
  goods:
    kind: list
    aka: add_items
    about: extra items
    asks: Any extra goods? | What items to add? | What else do they like?
    values: rice | corned beef | powdered milk | sardines | cooking oil | instant noodles | coffee | laundry soap | chocolates
    says: |
      add {} | include {} | they need {} | put also {} | with {}
  receiver:
    kind: person
    aka: consignee
    about: who receives
    asks: Name of receiver? | Who will accept it? | To whom po?
    says: |
      give to {} | receiver is {} | {} will accept | for {} | look for {}
  receiver_mobile:
    kind: phone
    aka: rcv_phone
    about: phone of the receiver
    asks: Receiver's mobile? | Their number? | How can the rider contact them?
    says: |
      her number is {} | text them at {} | rider can call {} | his cp {} | their mobile {}
  province:
    kind: text
    aka: dest
    about: destination province
    asks: Which province? | Where does your family live? | Deliver to where?
    values: Pampanga | Cebu | Iloilo | Batangas | Ilocos Norte | Leyte | Bohol | Nueva Ecija | Davao del Sur | Albay | Pangasinan | Negros Occidental
    says: |
      they live in {} | deliver to {} | our province is {} | going to {} | family is in {}
  sender_country:
    kind: country
    aka: origin
    about: where the sender lives
    asks: Which country are you in? | Where are you based? | From where are you ordering?
    says: |
      I am in {} | I work in {} | ordering from {} | based in {} now | here in {}
  budget:
    kind: money
    range: 20 400
    aka: amt
    about: amount to spend
    asks: Your budget? | How much worth? | Up to what amount?
    says: |
      budget is {} | {} worth | I have {} | up to {} only | maximum {}
  photo_proof:
    kind: bool
    aka: send_pic
    about: wants delivery photo
    asks: Do you want photo proof? | Shall the rider take a picture? | Like to see them receiving it?
    implies:
      true: send me picture | I want to see their smile | I need proof it arrived | take a photo please | show me when they hold it
      false: no need picture | my mother is camera shy | text is enough | don't take photo | they will just call me, no proof needed
  order_ref:
    kind: code
    aka: tracking
    about: order reference
    values: PD%%%%%% | PH-??%%%
    asks: Order reference? | What is the order number? | Which code did we email you?
    says: |
      order {} | reference {} | tracking is {} | my code {} | it is number {}
