intents:
  BookDownloadStuck:
    aka: title_queued_forever
    about: a download starts but never finishes
    says: |
      My book download has been stuck for over an hour. | The little bar under Dune got to 40 percent last night and has not moved. | The purchase is in my library but it only says queued when I tap it | new novel keeps spinning and never comes down
  PurchasedBookMissing:
    aka: title_absent_from_library
    about: a bought book is not in the library
    says: |
      A book I purchased is missing from my library. | I have the receipt for Half of a Yellow Sun but it is nowhere on my shelf. | There is nothing to download, the title I paid for is not even listed | Had 52 novels yesterday, now 51. Where did my Grisham go?
  BookWontOpen:
    aka: corrupt_ebook_error
    about: a downloaded book fails to open
    reply: Delete the copy and download it again.
    says: |
      One of my books will not open on the reader. | I tap the cover, the screen flashes, and I am back on the home page. | The download finished but I get a file damaged error when I try to read | all others work, only Sapiens gives cannot display content
  BookPagesMissing:
    aka: incomplete_text
    about: part of the text is absent
    says: |
      There are pages missing from the book I am reading. | The story jumps from chapter six straight to chapter nine. | It opens okay but ends in the middle of a sentence about halfway through | my textbook copy has no appendix though the contents lists one
  WrongLanguageEdition:
    aka: got_other_translation
    about: the book delivered is in another language
    says: |
      I received the edition in the wrong language. | The listing said English but everything inside is German. | No pages are missing, but it is all in Portuguese and I ordered Spanish | wanted the Hindi Alchemist, got the Marathi one
  BoughtSameBookTwice:
    aka: duplicate_title_order
    about: two orders for one title
    says: |
      I have bought the same book twice by accident. | There are two identical copies of Educated on my shelf and two receipts. | I forgot my preorder and purchased it again on release day | why did the store let me pay again for something i own
  ReturnUnwantedBook:
    aka: ebook_refund
    about: give back a book for a refund
    reply: Unread books can be returned within 14 days.
    says: |
      Can I return a book that I do not want? | My toddler was playing with the screen and ordered a romance. Please undo it. | I read two pages, it is not for me, and I would like my money back | refund Atomic Habits please, changed my mind
  BookUnavailableInCountry:
    aka: regional_rights_block
    about: a title is not sold in the user's region
    says: |
      Why is this book unavailable in my country? | My sister in Texas can buy the new Stephen King but here in Ghana there is no button. | The store says this edition cannot be sold in my territory | title shows region restricted for me
  ChangeStoreCountry:
    aka: move_account_region
    about: switch the account to another national store
    says: |
      How do I change the country of my store? | We relocated from Pune to Toronto and I still see everything in rupees. | If I switch my region to Australia, will my books come along? | move my account over to the US shop
  PreorderNotDelivered:
    aka: release_day_no_show
    about: a preordered book has not come after release
    says: |
      My preorder has not been delivered although the book is out. | I reserved the new Sanderson months ago. It launched Tuesday and mine still says coming soon. | Please do not cancel it, I just want the book I booked ahead, release was yesterday | everyone got it at midnight except me and i ordered in advance
  CancelPreorder:
    aka: withdraw_advance_order
    about: drop an order before release
    says: |
      I need to cancel a preorder I placed last month. | That sequel comes out in May, but I no longer want it when it does. | Please stop the unreleased cookbook from being delivered and charged | take me off the advance order for Onyx Storm
  RedeemGiftVoucher:
    aka: apply_present_code
    about: how to use a voucher
    reply: Enter the code under Account, Vouchers.
    says: |
      How do I redeem a gift voucher in your store? | My aunt gave me a $25 code for my birthday. Where do I type it? | I have not used this voucher yet, can I enter it on the reader itself? | scratched the card, what next
  GiftVoucherExpired:
    aka: present_code_out_of_date
    about: a voucher is past its date
    says: |
      My gift voucher has expired, can you extend it? | I found a card from two Christmases ago and the site says it is too old. | I tried to redeem it but the validity ended on 30 June | code lapsed while i was in hospital
  GiftVoucherAlreadyUsed:
    aka: present_code_claimed_before
    about: a new voucher shows as spent
    says: |
      It says my gift voucher has already been used. | I peeled the strip myself a minute ago, yet it says someone has claimed it. | It has not expired, the error says previously redeemed by another account | brand new card, shows as spent
  StoreCreditBalance:
    aka: funds_left_to_spend
    about: how much credit remains
    says: |
      What is my store credit balance right now? | I want to know if I have enough left over for a ten dollar novel. | How much remains from the voucher I loaded in January? | check my remaining credit
  LibraryLoanExpired:
    aka: borrowed_title_lapsed
    about: a borrowed book has run out
    says: |
      My library loan expired before I could finish. | I had it for three weeks and today it locked with two chapters to go. | The borrowed book won't open since the due date passed. Can I have longer? | libby checkout ran out, what now
  BorrowFromPublicLibrary:
    aka: set_up_overdrive
    about: how to borrow books on the reader
    says: |
      How can I borrow ebooks from my public library? | I have a Brooklyn membership card. Can I use it to read for free on this? | What are the steps to get my first loan on the reader? | link overdrive to my device
  SupportedFileFormats:
    aka: readable_document_types
    about: which file types the reader opens
    reply: EPUB, PDF, CBZ and plain text.
    says: |
      Which file formats does the reader support? | My lecturer gives all the notes as PDF. Will this thing display them? | Before I send anything over, can it open MOBI? | does it read cbz comics
  SentDocumentRejected:
    aka: personal_upload_bounced
    about: a personal file sent to the reader was refused
    says: |
      The document I sent to my reader was rejected. | I emailed my thesis to the device address and it bounced back. | It is a supported format but the upload says could not be accepted | tried pushing my own epub three times, fails each time
  DeviceRegistrationFailed:
    aka: reader_activation_error
    about: the reader cannot be linked to an account
    says: |
      Registration failed when I set up my new device. | Just unboxed it, typed my details, and it says unable to link to your account. | The wifi is fine but the reader will not activate, error 14 | cant get past the sign in step on first setup
  DeregisterDevice:
    aka: unlink_reader
    about: remove a reader from the account
    says: |
      How do I deregister my old device? | I am giving this to my niece and do not want my account on it. | Please undo the registration of the reader I sold on eBay | unlink my 2019 model
  DeviceBlacklisted:
    aka: reader_locked_as_stolen
    about: the reader is barred after being reported lost
    says: |
      Why is my device blacklisted, and can you lift it? | I bought this second hand and the screen says it was reported stolen. | I reported it lost, then found it in the car. Now registration is barred. | you locked my serial number, i need it unlocked
  HowManyDevicesAllowed:
    aka: reader_cap_per_account
    about: the number of devices per account
    reply: Up to five devices per account.
    says: |
      How many devices are allowed on a single account? | I have two readers, a phone and a tablet. Is that too many? | Must I deregister one before adding a sixth, or is there no cap? | max number of readers i can link
  HighlightsDisappeared:
    aka: annotations_lost
    about: notes and highlights are gone
    says: |
      All my highlights have disappeared after the update. | I underlined half this textbook for my exam and now the pages are clean. | The book is still there but my margin notes are missing | months of annotations just gone
  ExportHighlights:
    aka: download_annotations
    about: get notes out of the reader
    says: |
      How can I export my highlights to my computer? | I would like all the passages I marked in one Word document. | Is there a way to download my notes as a file? | send my saved quotes to Notion
  ReadingPositionNotSyncing:
    aka: place_differs_across_devices
    about: the last page read differs between devices
    says: |
      My reading position is not syncing between devices. | I reach chapter twelve on my phone, then at home the reader is still at eight. | Highlights carry over fine, but it never remembers where I stopped on the other one | tablet and reader always on different pages
  UnlimitedPlanPrice:
    aka: reading_subscription_cost
    about: the cost of the reading subscription
    reply: Unlimited costs 9.99 a month.
    says: |
      What is the price of the Unlimited plan? | I finish ten novels a month. What would the all-you-can-read thing cost me? | If I can cancel any time, how much is the subscription monthly? | membership fee per year?
  CancelUnlimitedPlan:
    aka: end_reading_subscription
    about: end the reading subscription
    says: |
      Please cancel my Unlimited plan from next month. | I hardly read these days, so stop taking the 9.99 from me. | The price is too much for me now and I want to leave the subscription | end my monthly membership
unsupported: |
  Can I take the reader in the bath? | My screen has a crack across the corner | How do I make the letters bigger? | Do you sell leather covers? | The battery only lasts a day now | I wrote a novel and want to sell it with you
