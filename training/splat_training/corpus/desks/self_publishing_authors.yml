intents:
  manuscript_accepted_formats:
    aka: allowedFileTypes
    about: which file types may be submitted
    reply: We take DOCX, EPUB and PDF.
    says: |
      Which formats do you accept for the manuscript of a novel? | I wrote the whole thing in Apple Pages. Will you take it like that or must I convert? | Before I try to upload, I want to know if a Word file is okay. | is epub fine or only pdf
  manuscript_upload_failed:
    aka: interiorFileError
    about: the book file does not upload
    says: |
      The upload of my manuscript has failed four times since this morning. | I choose my chapters file, wait ten minutes, and it only says something went wrong. | The cover went in without any trouble, but the inside text errors out every time. | my docx keeps dying at 70%
  manuscript_replace:
    aka: reviseInterior
    about: swap in a corrected text
    says: |
      How can I replace the manuscript of a book that is already on sale? | A reader has pointed out eleven typos. I fixed them and want buyers to get the new version. | I do not want to unpublish, only to put in my corrected chapters. | need to swap in my revised text
  cover_rejected:
    aka: jacketRefused
    about: the cover was refused
    says: |
      My cover was rejected and I do not understand the reason given. | You keep sending my artwork back because the spine text is too near the edge. | The manuscript passed the review, but the front picture was not accepted. | jacket refused for bleed again
  cover_dimensions:
    aka: jacketSizeSpecs
    about: the size a cover must be
    reply: Use 1600 by 2560 pixels.
    says: |
      What dimensions should the cover be for a 300 page paperback? | My designer is starting tomorrow and is asking how many pixels to make the artwork. | How wide must the spine be so that it will not get rejected? | front image size for 6x9?
  book_review_pending:
    aka: titleAwaitingApproval
    about: the book is still being checked
    says: |
      My book has been pending review for six days and my launch is Friday. | I pressed publish last Monday and till now your team has not finished checking it. | It has not been blocked or approved, it is just sitting there waiting. | how much longer till my title is cleared
  book_blocked:
    aka: titleBarredFromSale
    about: staff stopped one book from selling
    says: |
      Why has my book been blocked when it follows all your guidelines? | I got an email saying you will not sell my memoir because of its content. | My account is okay and my other titles are live, but you barred this one. | you banned my poetry collection, i want to appeal
  book_missing_from_store:
    aka: liveTitleNotFound
    about: a live book cannot be found
    says: |
      My book is missing from the store even though the dashboard says live. | My mother has been searching my name for three days and nothing comes up. | It passed review last week, so why can nobody find a page for it? | published but not showing anywhere
  book_listed_twice:
    aka: duplicateProductPage
    about: two pages exist for one book
    says: |
      My book is listed twice in the store, can you merge them? | There are two separate pages for the very same edition and buyers are confused. | After I replaced the manuscript, a duplicate of my novel appeared beside the first. | same title showing double
  book_unpublish:
    aka: takeTitleOffSale
    about: withdraw a book from sale
    says: |
      I would like to unpublish one of my books as soon as possible. | A traditional house has signed my thriller, so it must stop selling here by June. | Please keep my account open but remove the cookbook from the store. | take River Song off sale
  author_name_wrong:
    aka: bylineError
    about: the author's name is shown incorrectly
    says: |
      The author name on my store page is wrong, please correct it. | I write as J. K. Adeyemi, but you are displaying my real surname to everybody. | The cover has it right, but on the listing I am spelled Smyth and not Smith. | byline credits someone else
  isbn_get:
    aka: obtainBookNumber
    about: how to get an ISBN
    reply: We assign one free during setup.
    says: |
      How do I get an ISBN for my very first paperback? | The form is asking for a thirteen digit number and I do not have one. | Can you assign me an ISBN, or must I already own one? | need a barcode number for my book
  isbn_already_in_use:
    aka: bookNumberTaken
    about: the ISBN is reported as taken
    says: |
      Your form says my ISBN is already in use, but I bought it myself. | I typed the thirteen digits from Bowker and it claims another title has them. | I did get my own number, yet it is refused as registered to someone else. | isbn taken?? its brand new
  royalty_rates:
    aka: authorShare
    about: the author's share of a sale
    reply: You earn 70 percent on ebooks.
    says: |
      What are your royalty rates for ebooks and for paperbacks? | Suppose a reader pays ten dollars for my novel. How much of that is mine? | Does my percentage change if I set the price below 2.99? | whats my share per copy
  royalty_payment_date:
    aka: authorPayday
    about: when royalties are normally paid
    reply: Royalties go out 60 days after month end.
    says: |
      On which date of the month do you make royalty payments? | I sold my first copies this week. When should I expect to see the money? | Nothing is late yet, I only want to know how often authors are paid. | when do march earnings go out
  royalty_payment_missing:
    aka: earningsNeverCame
    about: a due payment has not come
    says: |
      My royalty payment for last month is missing from my account. | Your statement says $212 was sent two weeks ago, but nothing has reached me. | The payment date has come and gone and I am still waiting. | never got my january money
  royalty_reversed:
    aka: earningsTakenBack
    about: earnings were deducted again
    says: |
      Why were some of my royalties reversed on this month's statement? | Yesterday I had earned forty dollars, and today there are minus lines taking half of it away. | The sales were in my report and then you took the money back as returns. | negative earnings on 3 copies, why
  sales_report_not_updating:
    aka: staleDashboard
    about: the sales figures are frozen
    says: |
      My sales report has not been updating since the weekend. | Ten people from my church bought it on Sunday and the graph still shows zero. | The book is selling in the store, but my dashboard numbers are frozen. | stats stuck on the 4th
  change_list_price:
    aka: repriceTitle
    about: alter the selling price
    says: |
      How do I change the list price of my ebook? | Nobody is buying at 9.99, so I want to bring it down to 4.99 for good. | Printing costs went up, so I need to charge readers more for the paperback. | make it 199 rupees in india
  printing_cost:
    aka: perCopyManufacture
    about: what one copy costs to print
    reply: About one dollar plus a cent a page.
    says: |
      What is the printing cost for a paperback of 250 pages? | My children's story is all in colour. How much will each copy take to produce? | Before I set a price, tell me what you deduct for paper and binding. | hardcover production cost per unit?
  author_copies_order:
    aka: buyOwnBooks
    about: buy copies of one's own book
    says: |
      How do I order author copies of my own paperback? | I have a signing next month and need fifty to put on the table. | Can I buy a box for myself at the printing cost? | send me 20 of my novel
  author_copies_not_delivered:
    aka: ownBooksOverdue
    about: ordered copies have not come
    says: |
      My author copies have not been delivered and it is three weeks now. | The fifty books for my launch were due Tuesday and there is no sign of them. | I placed the order on the 2nd and the box has still not come. | where is my carton of paperbacks
  author_copies_misprinted:
    aka: ownBooksDefective
    about: copies came with print faults
    says: |
      The author copies I received are misprinted and I cannot sell them. | I opened the box and in every one chapter three is upside down. | They were delivered on time, but the covers are cut crooked and the ink is smeared. | 12 of 30 have blank pages
  distribution_countries:
    aka: whereTitlesAreSold
    about: where books are sold
    reply: We sell in over 100 countries.
    says: |
      In which countries will you distribute my book once it is live? | Most of my readers are in Ghana and Nigeria. Will they be able to buy it? | Do you have a store in Japan that would carry my paperback? | sold in australia too?
  tax_id_rejected:
    aka: taxpayerNumberMismatch
    about: the tax number was refused
    says: |
      My tax ID was rejected although I copied it exactly from the card. | I entered my PAN in the interview and it says it does not match records. | You are holding my royalties because my taxpayer number failed validation. | SSN not accepted, tried twice
  account_terminated:
    aka: authorBanned
    about: the whole account was closed by staff
    says: |
      You have terminated my account and I would like to appeal the decision. | I woke up locked out, with all nine titles gone and a letter ending our agreement. | It is not one blocked book, you have shut me out of everything. | banned for having two logins, i only have one
  promo_voucher_create:
    aka: makeReaderCoupon
    about: make a discount code for readers
    says: |
      How do I create a promo voucher for my readers? | I would like my newsletter people to get half off by typing a special word. | Can I make a discount code without any change to the list price? | set up 20 free-copy codes for bloggers
  promo_voucher_expired:
    aka: readerCouponLapsed
    about: a discount code has run out
    says: |
      The promo voucher I gave my readers has expired, can it be extended? | Fans are writing to say that LAUNCH50 tells them the offer has ended. | The code I created in May ran out before the book club could use it. | my coupon lapsed last night
unsupported: |
  Can you edit my novel for me? | How do I find a literary agent? | I want to record an audiobook version | Is my plot any good? | Can you translate my book into Spanish? | How do I get invited to festivals?
