intents:
  buy_pass:
    aka: get_tix | passPurchase
    about: buy festival entry
    form: pass_type how_many camping
    reply: You're in! See you in the field.
    says: |
      need to be there this year | tix still going? | take my money | sort me a wristband
      {how_many} {pass_type} passes | {pass_type} pls, [bringing a tent](camping=true) | {how_many} tickets, [we got an airbnb](camping=false) | get me in to see {artist} | {how_many} tickets [for the whole thing](pass_type=weekend) | any {pass_type} left
  name_change:
    aka: transfer_tkt | reassign
    about: pass a ticket to someone else
    form: ticket_id old_holder new_holder
    reply: Ticket's been reassigned.
    says: |
      my mate's going instead | can i give mine away | ticket's got my ex's name on | sold it to a friend how do we switch
      put {ticket_id} in {new_holder}'s name | from {old_holder} to {new_holder} | {old_holder} dropped out | {new_holder} is taking my spot | swap {old_holder} for {new_holder} on {ticket_id} | my {pass_type} pass is going to {new_holder}
  faq_set_times:
    aka: lineup
    about: who plays when
    reply: Set times are in the app.
    says: |
      who's headlining | when's the running order out | any clashes | what time does main stage start | lineup? | who's on last | when is {artist} on
  faq_reentry:
    aka: pass_outs
    about: leaving and coming back
    reply: Come and go as you like with your wristband.
    says: |
      can i nip to the shop and come back | pass outs? | once im in am i stuck | can i go back to the car | re entry allowed | wanna shower at home and return | do u scan out and in
  faq_booze:
    aka: alcohol_limit
    about: bringing drink
    reply: Up to 24 cans in the campsite, no glass.
    says: |
      how many cans can i bring | glass ok? | can i take vodka in the arena | byo rules | do they confiscate drink | box of wine allowed? | is a hip flask gonna get took
  wristband_missing:
    aka: not_arrived
    about: wristband hasn't come in the post
    reply: Collect a replacement at the box office with ID.
    says: |
      nothing in the post yet | everyone's got theirs but me | where's my band | envelope came empty | think it went to my old flat | its next week and i have no wristband | postie never brought it
slots:
  pass_type:
    kind: choice
    aka: tier
    about: kind of pass
    asks: Which pass? | Day, weekend or VIP?
    values:
      day: day | single-day
      weekend: weekend | full festival
      vip: VIP | backstage
    implies:
      day: only coming for the one night | in and out same evening
      weekend: start to finish | all three days
      vip: posh loos and no queues | the fancy viewing platform
    says: |
      {} pass | the {} one | going {} | {} ticket for me
  how_many:
    kind: number
    range: 1 8
    aka: qty
    about: number of passes
    asks: How many? | Size of the squad?
    says: |
      {} passes | {} of us | need {} | {} tix
  camping:
    kind: bool
    aka: campsite
    about: whether they camp
    asks: Camping? | Sleeping on site?
    implies:
      true: we're pitching up | got my tent ready | sleeping in the field obv | add camping
      false: hotel for me | going home each night | i dont do tents | crashing at my nan's nearby
  artist:
    kind: text
    aka: must_see
    about: act they want to see
    asks: Favourite artist? | Who are you coming for?
    values: Wet Leg | Bicep | Little Simz | Fontaines DC | Jungle | Self Esteem | Idles | Raye | Four Tet | Pulp | Wolf Alice
    says: |
      here for {} | gotta see {} | mainly {} | obsessed with {}
  ticket_id:
    kind: code
    aka: barcode
    about: ticket number
    asks: Ticket ID? | What's under the QR?
    values: FST%%%%%% | W-??%%?
    says: |
      ticket {} | id is {} | barcode {} | number on it is {}
  old_holder:
    kind: person
    aka: current_name
    about: name on the ticket now
    asks: Current holder? | Whose name is on it now?
    says: |
      it's currently under {} | take {} off | {} can't come | was bought for {}
  new_holder:
    kind: person
    aka: new_name
    about: who gets the ticket
    asks: New holder? | Who's going instead?
    says: |
      give it to {} | {} is going instead | change it to {} | new name {}
