intents:
  restoreDeleted: {aka: undelete, about: bring back deleted photos, form: albums takenOn deletedOn}
  changeStorage: {aka: resizePlan, about: get more or less storage, form: currentGb wantedGb autoRenew}
  exportLibrary: {aka: takeout, about: get a copy of all photos, form: exportFormat notifyEmail}
  faqTrashPeriod: {about: how long deleted items are kept}
  faqCompression: {aka: qualityLoss, about: whether uploads lose quality}
  faqOverQuota: {about: what happens when storage is full}
  faqPrivacy: {about: who can see stored photos}
slots:
  albums: {kind: list, about: albums to restore, asks: "Which albums?"}
  takenOn: {kind: date, aka: shotDate, about: when the photos were taken, asks: "When were they taken?"}
  deletedOn: {kind: date, about: when the photos were deleted, asks: "When were they deleted?"}
  currentGb: {kind: number, aka: presentQuota, about: gigabytes on the present plan, asks: "How many GB do you have now?"}
  wantedGb: {kind: number, aka: targetQuota, about: gigabytes wanted, asks: "How many GB do you want?"}
  autoRenew: {kind: bool, about: whether the plan renews by itself, asks: "Should it renew automatically?"}
  exportFormat: {kind: choice, about: how the copy is supplied, asks: "Download link or a drive by post?", values: download | drive}
  notifyEmail: {kind: email, about: where to send updates, asks: "Which email should we notify?"}
chats:
- |
  restoreDeleted> my 4 year old wiped [Honeymoon](albums) and [Baby Scans](albums) [on sunday](deletedOn), they're from [2019](takenOn)
  faqTrashPeriod> please tell me you keep them more than 7 days
  ! We keep them for 60.
  > oh thank god. [Nana's 90th](albums) is gone too
  ! Restoring three albums deleted on sunday.
  > could've been [saturday](deletedOn) thinking about it, thats when he had the ipad
  thank> i could kiss you
- |
  changeStorage> bump me to [500](wantedGb) gigs, the [100](currentGb) is full, and [don't let it roll over by itself](autoRenew=false)
  ! We have 400 or 1000 GB, no 500.
  > [smaller of the two](wantedGb=400)
  faqOverQuota> if I hit 400 do you start deleting stuff
  ! No, uploads just pause.
  > eh I shoot a lot of video, go [1000](wantedGb), and [fine let it renew](autoRenew=true)
  affirm> confirmed
- |
  exportLibrary> I need all my pictures out, [our internet is too slow to download so post it](exportFormat=drive), updates to [wanjiru.k@gmail.com](notifyEmail)
  ! A drive costs $60 and takes three weeks.
  > eish. [I'll use the office wifi then](exportFormat=download)
  > so send it to the office address, [wkamau@tealeaf.co.ke](notifyEmail)
  faqCompression> will they be the full 48 megapixels
  ! Yes, originals.
  goodbye> ok bye bye
- |
  restoreDeleted> some photos are vanished
  ? deletedOn
  > I clicked them on [Diwali](takenOn), album name is [Jaipur Trip](albums)
  ? deletedOn: I see deletions on 2 December and 14 December. Which?
  > [first one](deletedOn=2 December), the other was only screenshots
  > sorry Jaipur was during [Holi](takenOn), not Diwali
  none> can you remove my ex from one group photo
- |
  greet> Hello
  changeStorage> I pay for [2000](currentGb) GB and use 31. That's silly.
  ? wantedGb: 50 GB would cover that. Switch?
  deny,answer> Bit tight. [200](wantedGb)
  ? autoRenew
  > [I'd only forget otherwise, so yes](autoRenew=true)
  > Just seen the bill and I'm on [3000](currentGb), sillier still
- |
  restoreDeleted> deleted [yesterday evening](deletedOn), shot [last August](takenOn): [Client Proofs](albums), [Rooftop](albums), [Drafts](albums)
  > dont need [Drafts](albums-) actually
  ! Nothing from last August is in the trash.
  > camera clock mightve been wrong, [ignore when they were shot](takenOn=none)
  ! Found 612 photos. Restore them?
  affirm,exportLibrary> yes and then give me [a zip](exportFormat=download) of everything so this never happens again
  ? notifyEmail
  > [studio@okadaphoto.jp](notifyEmail)
- |
  faqPrivacy> can your staff look at my pics
  ! No, not without your permission.
  exportLibrary> hm. i want my own copy anyway
  ? exportFormat
  > [either way](exportFormat=any), ping me at [dex404@tuta.io](notifyEmail)
  changeStorage> then shrink me from [250](currentGb) down to [15](wantedGb), [no renewal](autoRenew=false)
  > [scratch the new size](wantedGb=none) til the copy's actually here
- |
  changeStorage> phone says no space in cloud
  ? currentGb
  none> where I see this... wait
  > I have [5](currentGb), my daughter says take [128](wantedGb)
  ? autoRenew
  > [no, I like to decide each year](autoRenew=false)
  restoreDeleted> also for making space I erased [Garden](albums) [today](deletedOn), photos from [May](takenOn). now I want back
  > the album is not [Garden](albums-), is called [Ogród](albums)
