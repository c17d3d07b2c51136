intents:
  sender_id_register:
    aka: claimBrandName
    about: applying for a sender name
    says: |
      How do I register a sender ID for my company? | I want customers to see MAMAPUT at the top and not random digits. | My template is ready, now where do I apply for the from name? | need our school name as the header
  sender_id_pending:
    aka: brandNameAwaiting
    about: the sender name is still under review
    says: |
      Our sender ID has been pending for nine days. | We applied for the name ZENCABS last week and have no answer yet. | I did register the header already, when will it be approved? | from name still in review
  sender_id_rejected:
    aka: brandNameRefused
    about: the sender name was refused
    says: |
      Why was our sender ID rejected? | The operator said no to the name INFO, calling it too generic. | Our header went from pending to denied this morning. | MTN refused our from name
  sender_id_fee:
    aka: brandNameCost
    about: cost of a sender name
    reply: Each sender ID is $15 yearly.
    says: |
      Is there a fee for a sender ID? | What do we pay to have our brand shown as the from name? | How much to register a second header? | yearly cost of a branded name
  template_create:
    aka: newMessageFormat
    about: adding a message template
    says: |
      How do I create a new template? | I'd like to save a standard reminder wording with a slot for the name. | Before the campaign I need to add a reusable message format. | where to submit our OTP wording
  template_pending:
    aka: wordingAwaiting
    about: a template is under review
    says: |
      My template is still pending approval. | We submitted the reminder wording on Monday and nobody has reviewed it. | The sender ID is approved but the message format is still waiting. | any update on our diwali wording review
  template_rejected:
    aka: wordingRefused
    about: a template was refused
    says: |
      Our template got rejected, what should we fix? | Your reviewers refused the wording because it contains a short link. | Each message format I create comes back denied. | promo text not approved, too many variables it says
  campaign_schedule:
    aka: sendLater
    about: setting a bulk send for later
    says: |
      Can I schedule a campaign for Friday at nine? | I want the sale announcement to go out while I'm asleep tomorrow. | Contacts are loaded, how do I set the blast for a later date? | queue the xmas greeting for dec 24
  campaign_cancel:
    aka: abortBlast
    about: stopping a bulk send
    says: |
      Please cancel the campaign going out at noon. | There's a wrong price in the blast, stop it before everybody gets it! | Take tomorrow's send off the schedule completely. | abort batch 2291
  campaign_report:
    aka: blastStatistics
    about: getting statistics for a bulk send
    says: |
      Where can I download the report for my campaign? | My boss wants figures on how yesterday's blast performed. | I need a sheet of delivered and undelivered totals for the May promo. | click stats for batch 118
  sms_price:
    aka: costPerMessage
    about: cost of a message
    says: |
      What's your price per SMS to Uganda? | If we message fifty thousand customers in India, what will it come to? | How many credits does one text to the US use? | rate card for Ghana pls
  sms_delayed:
    aka: slowDelivery
    about: messages arrive late
    says: |
      Our SMS are delayed by twenty minutes today. | Login codes reach our users only after they have already timed out. | None are undelivered, they just land hours afterwards. | sent at 8am, customers got it at 2
  sms_undelivered:
    aka: neverReachedHandset
    about: messages never arrive
    says: |
      Half of our SMS show as undelivered. | Nobody on Airtel has got anything from us since Tuesday. | They're not merely delayed, the texts never reach the phones. | status FAILED on all safaricom numbers
  sms_duplicated:
    aka: receivedTwice
    about: recipients get repeats
    says: |
      Our SMS are being duplicated to customers. | A parent complained she got the same reminder four times. | I ran the campaign once yet everyone received it twice. | why are ppl getting repeats
  sms_garbled:
    aka: brokenCharacters
    about: the text shows wrong characters
    says: |
      The SMS comes out garbled on people's phones. | Our Hindi greeting appears as a row of question marks. | The template looks fine but accents turn to boxes on the handset. | emoji showing as weird symbols
  sms_length_limit:
    aka: maxCharacters
    about: how long a message may be
    reply: One part holds 160 characters.
    says: |
      What is the length limit for one SMS? | My announcement runs to 300 characters, will it fit in one? | How long can a text be before it uses two credits? | max chars with unicode
  api_rate_limit:
    aka: requestsPerSecond
    about: how fast requests may be made
    reply: Thirty requests a second.
    says: |
      What is the rate limit on your API? | We get 429 responses whenever we push a few hundred at once. | How many requests per second can one key make? | max throughput tps?
  api_key_create:
    aka: issueToken
    about: getting a key
    says: |
      How do I create an API key? | Our developer is asking for a token to connect the shop to you. | Don't revoke the old one, I need an additional key for staging. | where to generate credentials
  api_key_revoke:
    aka: killToken
    about: disabling a key
    says: |
      I need to revoke an API key immediately. | A contractor who left still has our token and it must stop working. | The key I created yesterday leaked on GitHub, disable it. | kill the prod secret
  api_key_invalid:
    aka: tokenNotAccepted
    about: a key is refused
    says: |
      Your server says my API key is invalid. | Every request returns 401 although I copied the token exactly. | We didn't revoke anything but authentication fails since morning. | unauthorized error with correct secret
  credits_buy:
    aka: purchaseUnits
    about: buying message credits
    says: |
      I want to buy ten thousand credits. | We're nearly out of units and have a big send tonight. | The price is okay, how do I top up? | recharge our account with 5k units
  credits_missing:
    aka: unitsNotLoaded
    about: paid credits have not appeared
    says: |
      The credits we paid for are missing. | We settled the invoice yesterday and the dashboard still reads zero units. | I did buy the bundle, I have the receipt, but nothing was loaded. | paid 50,000 naira and balance didnt move
  credits_refund:
    aka: unitsMoneyBack
    about: money back for credits
    says: |
      Can we get a refund for leftover credits? | The project has closed and we'd like cash for the units we didn't use. | I didn't mean to buy two bundles, pay one back please. | return the money for our 8000 spare units
  credits_expiry:
    aka: unitValidity
    about: when credits lapse
    reply: Credits never expire.
    says: |
      Is there an expiry on credits? | Our church only texts at Easter. Will the units last till next year? | If we buy in bulk, how long do they stay valid? | do units roll over
  contacts_import:
    aka: uploadRecipients
    about: loading a recipient list
    says: |
      How do I import my contacts? | I have 3,000 customer phones in Excel and need them in your system. | I did an export from our CRM, how do I load it here? | upload csv of parents
  contacts_export:
    aka: downloadRecipients
    about: downloading a recipient list
    says: |
      Can I export all my contacts? | I'd like our whole phone book saved to my computer as a spreadsheet. | Not the campaign report, I want a file of the recipient list itself. | download the VIP group as csv
  trial_restrictions:
    aka: freeAccountRules
    about: what a trial account cannot do
    reply: Trials send only to verified numbers.
    says: |
      What restrictions are there on a trial? | On the free account, am I only allowed to text my own phone? | Which features stay locked until I first buy something? | what cant i do in demo mode
  account_suspended:
    aka: sendingBanned
    about: the account has been blocked
    says: |
      Our account has been suspended without any warning. | A banner says compliance has disabled us because of spam complaints. | We have plenty of credits but you've frozen the entire account. | banned for policy violation, how to appeal
unsupported: |
  Do you also send email newsletters? | Can you write a slogan for us? | We want to become a reseller | do you have voice calls | Where are your servers located? | Add my colleague as an admin
