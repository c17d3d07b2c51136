intents:
  listing_create:
    aka: postRoomAd
    about: advertise a room
    says: |
      How do I create a listing for my spare room? | My roommate is moving out in May and I need to get the word out. | I have photos ready, where do I start a new advert? | want to put up my 1BHK for sharing
  listing_edit:
    aka: amendRoomAd
    about: change an advert
    says: |
      Can I edit my listing after it is live? | I put the rent as 900 and it should be 800. | No need to create another, I just want to change the move-in date | add no smokers to my ad
  listing_delete:
    aka: takeDownRoomAd
    about: remove an advert
    says: |
      Please delete my listing from the site. | I have found somebody for the room and people are still calling. | Keep my account but take the advert down | remove the Brixton ad
  listing_pending_approval:
    aka: adInModeration
    about: an advert is awaiting review
    reply: Most adverts are checked within a day.
    says: |
      My listing has been pending approval since Friday. | I posted the room two days back and it still says being checked. | It was not rejected, but moderators have not put it live yet | how long till my ad is cleared
  listing_rejected:
    aka: adRefused
    about: an advert was refused
    says: |
      Why was my listing rejected by your team? | I wrote females only and you said the ad breaks your rules. | After a day pending, my room was refused for its wording | ad not approved, no reason given
  listing_expired:
    aka: adRanOut
    about: an advert reached its end date
    says: |
      My listing has expired and the room is still empty. | The thirty days are up and it went offline. How do I put it back? | I did not delete it, it just ran out yesterday | ad lapsed, need it renewed
  listing_duplicated:
    aka: adShowsTwice
    about: one advert appears twice
    says: |
      My listing is duplicated in the results. | I see my own room two times, one above the other. | I made an edit and now there are two copies of the ad | posted once, showing double
  listing_missing_from_search:
    aka: liveAdNotFound
    about: a live advert cannot be found
    says: |
      My listing is missing from the search results. | It says live, but when I look up my own area I am nowhere. | It is approved and not expired, yet nobody can find it | friend searched Yaba, my room isnt there
  listing_wrong_map_location:
    aka: pinMisplaced
    about: the map pin is misplaced
    says: |
      The map shows the wrong location for my listing. | Your pin puts my flat in the middle of the river. | The address is right, but in search it appears three miles away | marker is on the wrong street
  listing_limit:
    aka: maxAdsAllowed
    about: how many adverts one may have
    reply: Free accounts can have two listings.
    says: |
      Is there a limit on the number of listings? | I have seven rooms across two houses. Can they all be up together? | How many adverts can I create without premium? | max ads per person
  boost_price:
    aka: featuredAdCost
    about: what promotion costs
    reply: A boost costs 9 dollars a week.
    says: |
      What is the price of a boost? | How much would it be to sit at the top of the page for a week? | I do not need premium, only the cost of featuring one ad | fee to promote my room
  boost_not_applied:
    aka: paidAdNotFeatured
    about: a paid promotion has no effect
    says: |
      The boost I bought has not been applied. | I paid to be on top and I am still on page six. | The payment went through but there is no featured badge on my listing | promoted it yesterday, nothing changed
  id_check_why:
    aka: reasonForVerification
    about: why ID is asked for
    says: |
      Why do you need an ID check from me? | I am only looking for a room. What do you want my passport for? | What is the reason I must verify before sending a message? | why the selfie thing
  id_check_accepted_documents:
    aka: validProofTypes
    about: which documents count
    reply: Passport, driving licence or national ID.
    says: |
      Which documents are accepted for the ID check? | I have no passport, only a voter's card. Will that do? | So that it does not fail, can I use a residence permit? | is PAN card ok
  id_check_pending:
    aka: verificationWaiting
    about: the check is undecided
    says: |
      My ID check is still pending after three days. | I sent my licence on Monday and still have no green tick or any answer. | The documents went in fine, when will the review finish? | verification stuck on in progress
  id_check_failed:
    aka: verificationRefused
    about: the check was not passed
    says: |
      My ID check failed and I do not understand why. | It says my face does not match the picture, but I only grew a beard. | I used an accepted document and still got rejected | couldnt verify you, third time
  message_not_delivered:
    aka: chatSendError
    about: a message does not send
    says: |
      My message to a landlord was not delivered. | Whatever I write to her gets a red exclamation mark beside it. | I am under the daily limit but my texts will not send | chat says failed, tap to retry
  message_daily_limit:
    aka: contactCap
    about: how many messages a day
    reply: Free members can send ten a day.
    says: |
      What is the daily limit for messages? | After contacting ten people I was told to wait until tomorrow. Why? | Without premium, how many landlords can I write to per day? | cap on enquiries?
  messages_disappeared:
    aka: chatHistoryGone
    about: conversations are gone
    says: |
      All my messages have disappeared from the inbox. | I was arranging a viewing with Tom and the whole conversation is gone. | They were delivered last week, but now my chats are missing | inbox suddenly empty
  block_user:
    aka: muteAMember
    about: stop someone making contact
    says: |
      How do I block another user? | A guy keeps asking me on dates and I do not want to hear from him. | It is not a scam, I just want no more messages from this woman | stop Kevin contacting me
  report_scam:
    aka: flagFakeLandlord
    about: report fraud
    says: |
      I want to report a scam on your site. | The owner says he is abroad and wants a deposit before I can see the place. | This listing is fake, the photos are from a hotel | he took my money and the flat doesnt exist
  my_account_blocked:
    aka: profileBanned
    about: the user's account was disabled
    says: |
      My account has been blocked and I need it back. | When I sign in it says I was removed for suspicious behaviour. | Somebody reported me as a scam and now I am banned | why am i suspended
  premium_benefits:
    aka: whatUpgradeIncludes
    about: what the paid plan gives
    says: |
      What are the benefits of going premium? | If I pay, what do I get that I do not have now? | Does the paid membership include a boost or early access? | is upgrading worth it, whats in it
  premium_cancel:
    aka: endPaidMembership
    about: end the paid plan
    says: |
      I would like to cancel my premium membership. | I have moved in somewhere now, so please stop billing me weekly. | No refund needed, only make sure it does not renew | end my paid plan
  premium_refund:
    aka: membershipMoneyBack
    about: money back for the paid plan
    says: |
      Can I get a refund for premium? | I paid for a month and found a place within an hour. Any money back? | I forgot to cancel and want the last $25 returned | reimburse my unused membership
  payment_declined:
    aka: checkoutRefusal
    about: payment was refused
    says: |
      My payment is being declined on your site. | I have tried two cards and both come back as not authorised. | I am trying to buy a boost but checkout refuses me | transaction rejected again
  search_alerts_not_arriving:
    aka: noNewRoomEmails
    about: saved search notices do not come
    says: |
      My search alerts are not arriving anymore. | New rooms appear in Queens daily but you never email me about them. | Messages notify me fine, only the saved search is silent | no new match mails for a week
  supported_cities:
    aka: whereYouOperate
    about: where the site operates
    reply: We cover forty cities in twelve countries.
    says: |
      Which cities are supported on your platform? | I am relocating to Accra for work. Do you operate there? | Do you take listings outside the US at all? | are you in bangalore yet
unsupported: |
  Can my landlord raise the rent mid lease? | Do you have a tenancy agreement template? | I need a removal van | Which neighbourhood is the safest? | My flatmate never does the dishes | Can I buy a house through you?
