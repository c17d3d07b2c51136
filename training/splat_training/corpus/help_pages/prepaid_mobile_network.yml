sections:
- heading: Recharge packs
  text: >-
    The ₹199 pack gives 1 GB per day for 28 days, and the ₹579 pack gives 2 GB per day for 56 days. Voice calls are
    unlimited on both. The daily quota resets at midnight, and unused data is not carried forward. Once the quota is
    finished, speed drops to 64 kbps.
  answers:
    "56 days": validity of 579 plan | how long does the bigger recharge last
    "at midnight": when do I get fresh data | what time does my daily limit renew
    "unused data is not carried forward": does leftover net roll over | can I use yesterday's balance MB today
    "64 kbps": how slow is it after the limit | speed after data is over
- heading: New connection
  text: >-
    Please visit any of our stores with your Aadhaar or passport. The SIM costs ₹50, and home delivery is ₹30 extra.
    Activation normally takes four hours. Connections are not issued to persons below 18 years.
  answers:
    "your Aadhaar or passport": which documents are needed | what ID proof to bring
    "four hours": how soon will my new number start working | activation time
    "Connections are not issued to persons below 18 years": I am 16, can I get a sim | can a minor take a number in his own name
- heading: Bringing your number
  text: >-
    Send PORT followed by your number to 1900 to receive a porting code. The code is valid for four days. The move
    takes three working days within a circle and five between circles. Talktime with your old operator will not be
    transferred.
  answers:
    "Send PORT followed by your number to 1900": how do I switch to you and keep my number | MNP procedure
    "four days": how long before the UPC expires | porting code validity
    "Talktime with your old operator will not be transferred": will my existing balance come along | do I keep my credit after porting
- heading: If you do not recharge
  text: >-
    Outgoing calls stop on the day your pack expires. Incoming calls continue for a further 15 days. After 90 days
    without a recharge, the number is disconnected and may be given to someone else. Emergency numbers can still be
    dialled until then.
  answers:
    "a further 15 days": how long can people still ring me after validity ends | incoming grace period
    "After 90 days without a recharge": when will I lose my number | when does an idle sim get deactivated
    "Emergency numbers can still be dialled": can I call an ambulance with no active plan | does 112 work after expiry
- heading: Travelling
  text: >-
    There are no roaming charges anywhere in India. The Gulf pack is ₹899 for seven days, and the World pack is ₹2,499
    for ten. Validity begins when you first connect to a foreign network. Incoming SMS is free abroad even without a
    pack.
  answers:
    "There are no roaming charges anywhere in India": will I pay extra in another state | going from Delhi to Kerala, any additional cost?
    "₹899": price for a week in Dubai | gulf pack rate
    "when you first connect to a foreign network": when does the international plan start counting | from when is the roaming pack valid
    "Incoming SMS is free abroad even without a pack": will I get OTPs overseas without recharging | are texts charged when received outside India
- heading: Lost phone
  text: >-
    Call 1800 555 0199 from any phone to block your SIM. A duplicate is issued in store for ₹75. SMS is barred for 24
    hours after replacement in order to prevent fraud. Your pack and balance remain as they were.
  answers:
    "1800 555 0199": mobile stolen, which number do I ring | helpline to block sim
    "₹75": charge for a replacement sim | duplicate costs how much
    "in order to prevent fraud": why no messages on my replaced sim | why is sms blocked for a day
    "Your pack and balance remain as they were": will I lose my plan with the duplicate | does my recharge continue on the new sim
- heading: Useful to know
  text: >-
    Dial *121# to check your balance. To stop promotional calls, switch on Do Not Disturb in our app. A recharge made
    to the wrong number can be reversed if reported within two hours. Caller tunes are ₹29 per month.
  answers:
    "Dial *121#": how do I see how much is left | how to check balance
    "switch on Do Not Disturb in our app": too much spam, how to block it | how can I get rid of marketing calls
    "within two hours": topped up someone else by mistake, how soon must I tell you | wrong recharge reversal time limit
    "₹29 per month": cost of setting a song for callers | hello tune price
unanswered: |
  is there a one year pack | how many SMS per day do I get | which countries are in the World pack | can I get an eSIM | what time do your stores open | is 5G available in Patna | how to change to postpaid | can I choose a fancy number | do you sell handsets | how can I put a tower on my land
