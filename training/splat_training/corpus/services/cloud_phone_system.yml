intents:
  addExtension:
    aka: new_user_line | ext_create
    about: Give an employee a phone extension
    form: userName ext deviceType features recordCalls
    reply: The extension is live.
    says: |
      new hire needs a phone | give {userName} extension {ext} | add a line with {features} | {deviceType} for {userName} | one more person on the system
      set up {ext}, [tape all her calls](recordCalls=true) | {userName} has no number yet, [he'll use a headset on his PC](deviceType=softphone) | another seat pls | create ext {ext} with {features} | customers can't dial our new guy, he isnt set up
  forwardCalls:
    aka: divert | call_fwd
    about: Send calls to another number
    form: fromNumber toNumber until
    reply: Forwarding is on.
    says: |
      send calls to my cell | divert {fromNumber} to {toNumber} | office closed, ring {toNumber} instead | working from home, dont want to miss anyone | forward till {until}
      anything for {fromNumber} should go elsewhere | bounce everything to {toNumber} until {until} | redirect the main line | snow day, reroute us | have {toNumber} ring when people call {fromNumber}
  badAudio:
    aka: call_quality
    about: Calls sound poor
    reply: Try a wired connection and turn off SIP ALG.
    says: |
      everyone sounds like a robot | terrible echo | they hear me but I cant hear them | choppy calls | crackling on the line | two second delay | voices cut in and out
  faqVoicemail:
    aka: check_messages
    about: Listening to voicemail
    reply: Dial star 97 to hear messages.
    says: |
      red light blinking, how do I listen | forgot my mailbox pin | get messages by email? | someone left a message | voicemail number | mailbox is full | play missed messages
  faqGreeting:
    aka: ivr_menu
    about: Changing what callers hear
    reply: Edit greetings under Auto Attendant.
    says: |
      change the press 1 for sales thing | record a holiday announcement | new hold music | welcome message has old hours | edit the menu | callers hear the wrong company name | after hours recording
  faqIntlRates:
    aka: overseas_cost
    about: Price of calling abroad
    reply: International rates are on the pricing page.
    says: |
      how much to call Germany | is Canada included | overseas per minute | do foreign mobiles cost more | we ring China a lot, expensive? | intl bundle | long distance charges
slots:
  userName:
    kind: person
    aka: assignee
    about: Who gets the extension
    asks: User's name? | Who's it for?
    says: |
      for {} | assign to {} | {} will use it | name it {}
  ext:
    kind: number
    range: 100 899
    aka: extension
    about: Internal number
    asks: Which extension? | What should colleagues dial?
    says: |
      extension {} | ext {} | internal number {} | they dial {}
  deviceType:
    kind: choice
    aka: endpoint
    about: What they take calls on
    asks: Which device type? | How will they answer?
    values:
      desk: desk phone | hardware phone
      softphone: softphone | desktop app
      mobile: mobile app | smartphone app
    implies:
      desk: a real one with buttons | something with a receiver and cord
      softphone: through the laptop | in the browser with a headset
      mobile: always on the road | on her own iPhone
    says: |
      a {} | they'll use the {} | set up the {} | {} only
  features:
    kind: list
    aka: options
    about: Features to enable
    asks: Which features? | What should be switched on?
    values: voicemail | call waiting | caller ID | conferencing | fax | speed dial | call park | hot desking
    says: |
      turn on {} | with {} | needs {} | enable {}
  recordCalls:
    kind: bool
    aka: recording
    about: Whether calls are recorded
    asks: Record calls? | Should we keep audio of conversations?
    implies:
      true: record everything | compliance needs the audio | we listen back for coaching | keep tapes
      false: no recording | those calls are confidential | don't store audio | nothing should be taped
  fromNumber:
    kind: phone
    aka: source
    about: Number being forwarded
    asks: Forward from which number? | Which line do callers dial?
    says: |
      calls coming in on {} | from {} | our office line is {} | people dial {}
  toNumber:
    kind: phone
    aka: destination
    about: Number receiving the calls
    asks: Forward to which number? | Where should it ring?
    says: |
      send them to {} | ring {} instead | I'll pick up on {} | destination {}
  until:
    kind: date
    aka: end_date
    about: When forwarding stops
    asks: Until when? | When does it go back to normal?
    says: |
      until {} | stop it {} | through {} | back to normal {}
  ringGroup:
    kind: text
    aka: queue
    about: Group the user answers for
    asks: Which ring group? | Which team's calls do they take?
    values: sales | front desk | billing | tier 2 support | dispatch | after hours | Spanish line | bookings | returns | parts counter
    says: |
      put them in {} | group is {} | answers for {} | the {} queue
