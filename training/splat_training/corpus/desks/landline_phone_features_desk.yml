intents:
  Voicemail.SetUp:
    aka: enable_answering_service
    about: starting voicemail
    says: |
      set up voicemail | I'd like people to be able to leave word when I'm out | don't forward calls, just take messages | add 1571
  Voicemail.Listen:
    aka: play_messages
    about: hearing messages
    reply: Dial 1571 from your home phone.
    says: |
      how do I listen to voicemail | the surgery says they left something for me, how do I hear it | it's set up, what do I dial for my messages | play new msgs
  Voicemail.RecordGreeting:
    aka: outgoing_announcement
    about: changing what callers hear
    says: |
      record a voicemail greeting | I want my own voice instead of that robot lady | callers still listen to our old announcement, how do I redo it | new outgoing message
  Voicemail.ResetPin:
    aka: mailbox_code_forgotten
    about: a new mailbox code
    says: |
      reset voicemail PIN | mailbox asks for four digits I've forgotten | can't listen as I don't know the passcode | locked out of my messages
  Voicemail.RingsBeforeAnswer:
    aka: pickup_delay
    about: how long before voicemail answers
    says: |
      change rings before voicemail answers | I'm slow on my feet and the machine beats me to it | don't turn it off, just let it ring longer | 30 secs before it kicks in
  Voicemail.TurnOff:
    aka: disable_answering_service
    about: removing voicemail
    says: |
      turn off voicemail | I've my own answering machine so I don't want yours | never listen to it, remove the mailbox | get rid of 1571
  Forwarding.Start:
    aka: divert_on
    about: sending calls to another number
    says: |
      forward my calls | at my sister's all week, can anyone ringing home reach me there | instead of voicemail send them to my mobile | divert to 07700 900456
  Forwarding.Stop:
    aka: divert_off
    about: ending a divert
    says: |
      stop call forwarding | I'm back but everything's still going to my mobile | started a divert at Easter, undo it | cancel divert
  Forwarding.Cost:
    aka: faq_divert_charges
    about: what diverted calls cost
    says: |
      what does forwarding cost | who pays when it's passed on to my mobile | before I start a divert, is it dear | diverted rate per min
  Block.Number:
    aka: blacklist_caller
    about: stopping one caller
    says: |
      block a number | same double glazing firm rings daily, keep them out | it's not withheld, it's 01632 960111, bar it | never let my ex through
  Block.WithheldCallers:
    aka: anonymous_call_reject
    about: refusing hidden numbers
    says: |
      block withheld callers | if they won't show who they are I don't want it ringing | reject anyone who hides their number | no more anonymous
  Block.OutgoingInternational:
    aka: bar_overseas_dialling
    about: preventing calls abroad
    says: |
      block outgoing international calls | lodger keeps ringing Brazil on my bill, prevent it | bar any number starting 00 being dialled | no phoning abroad from this line
  Unblock.Number:
    aka: remove_from_blacklist
    about: letting a caller through again
    says: |
      unblock a number | we've made up, let her ring me again | I blocked the pharmacy by mistake | take 960222 off the barred list
  CallerId.ShowIncoming:
    aka: see_who_is_ringing
    about: displaying the caller's number
    says: |
      show incoming caller ID | I want to know who it is before I pick up | put their number on my handset screen | add caller display
  CallerId.HideMine:
    aka: withhold_own_number
    about: hiding your number
    reply: Dial 141 before the number.
    says: |
      hide my caller ID | I ring pupils' parents and don't want them seeing my details | make my calls show as withheld | is it 141 to go private
  LastCaller.Lookup:
    aka: who_just_rang
    about: finding the last number that rang
    reply: Dial 1471.
    says: |
      who was the last caller | it stopped just as I got in from the garden, who was it | no voicemail left, how do I get the number that rang | missed one at 3, code to check?
  CallWaiting.Enable:
    aka: second_call_beep_on
    about: being alerted to a second call
    says: |
      enable call waiting | I want to know if someone's trying me while I'm chatting | instead of voicemail, beep me when a second call comes | folk always get engaged, let me put one on hold
  CallWaiting.Disable:
    aka: second_call_beep_off
    about: no alerts during a call
    says: |
      disable call waiting | those pips mid conversation drive me mad | I enabled the second call beep and regret it | just give them the busy tone when I'm talking
  Fault.NoDialTone:
    aka: line_dead
    about: the line is silent
    says: |
      no dial tone | lift the receiver and there's total silence | not crackly, completely dead | landline's kaput, not even a hum
  Fault.CracklingLine:
    aka: static_noise
    about: noise on calls
    says: |
      line is crackling | sounds like bacon frying whenever it rains | there's a dial tone but such a hiss over it | awful static
  Fault.CrossedLine:
    aka: hearing_other_conversations
    about: the line is mixed with another
    says: |
      I think it's a crossed line | I can hear two strangers chatting | since the engineer came, dialling my number rings next door | neighbour's conversations in my ear
  Fault.NoIncomingCalls:
    aka: cannot_be_reached
    about: calls go out but do not come in
    says: |
      not getting incoming calls | I can phone out but my daughter can never get through | dial tone's there, nobody's blocked, it just never rings | people get unobtainable when they try me
  Fault.NoOutgoingCalls:
    aka: cannot_dial_out
    about: calls come in but do not go out
    says: |
      can't make outgoing calls | people reach me fine but I can't ring anyone | incoming's OK, dialling gives a flat tone | every number I try fails
  Number.Change:
    aka: issue_new_digits
    about: getting a different number
    says: |
      change my number | mine's one digit off a takeaway, give me another | blocking isn't enough, I want a whole new number | fresh number pls
  Directory.OptOut:
    aka: go_unlisted
    about: leaving the phone book
    says: |
      opt out of the directory | I don't want to be in the phone book | keep my number but make it unlisted | ex-directory please
  DigitalSwitchover.Date:
    aka: when_copper_ends
    about: when the line moves to digital
    says: |
      when is my digital switchover | how long until you turn off the old copper here | what date do I change to internet calling | analogue ends when in Ludlow?
  DigitalSwitchover.CareAlarm:
    aka: telecare_compatibility
    about: whether a personal alarm will still work
    says: |
      will my care alarm work after switchover | Mum wears a red button round her neck, is it affected by the new system | got my date, worried about the fall pendant | telecare on digital voice?
  PowerCut.BackupBattery:
    aka: calls_during_blackout
    about: keeping the phone working without mains
    says: |
      can I get a backup battery for power cuts | no mobile signal here, how do I ring 999 when the electric's off | now it's digital the phone dies in a blackout | need a UPS for the phone
unsupported: |
  how much is line rental | do you sell big button phones | can you move the socket | I want to add broadband | what's the code for Australia | a pole is leaning in our lane
