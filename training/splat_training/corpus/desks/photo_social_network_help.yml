intents:
  changeUsername:
    aka: edit_handle
    about: picking a different username
    says: |
      How do I change my username? | my @ still has my ex's surname in it | keep the account and followers, just a new handle | rename me to mia.draws
  usernameAlreadyTaken:
    aka: handle_unavailable
    about: the wanted username belongs to someone else
    says: |
      the username I want is taken | Somebody's been sitting on @bakerjoe since 2013 and never posts | tried to change it and it says not available | can I claim an inactive handle
  makeAccountPrivate:
    aka: lock_profile
    about: showing posts only to approved people
    says: |
      make my account private | I don't want strangers seeing anything of my kids | can I approve each follower before they see my posts | padlock on profile
  switchToBusinessAccount:
    aka: go_professional
    about: turning a profile into a business one
    says: |
      Switch me to a business account | opened a salon and want the contact button and opening hours | change my private profile into a company one | go pro for my shop
  deactivateTemporarily:
    aka: take_a_break
    about: hiding the account for a time
    says: |
      temporarily deactivate my account | Want to vanish till finals are over then come back | not delete, only switch it off for a bit | detox for lent
  deleteAccountForever:
    aka: erase_profile
    about: removing the account for good
    says: |
      Permanently delete my account | I'm done with this place, wipe it all, never coming back | deactivating isn't enough, I want it gone | erase me
  memorializeAccount:
    aka: deceased_member
    about: preserving the profile of someone who died
    says: |
      how do I memorialize an account | My mum passed in April and we keep getting her birthday reminders | don't delete my late brother's page, keep it as a tribute | friend died, freeze her profile
  blockUser:
    aka: bar_person
    about: stopping someone from seeing or contacting the user
    says: |
      How do I block someone? | I never want him to find me or contact me on here again | muting isn't enough, cut her off completely | block @dan_88
  unblockUser:
    aka: lift_bar
    about: reversing a block
    says: |
      unblock someone | My sister and I made up, let her see me again | blocked the wrong person, undo | take Kev off my blacklist
  muteUser:
    aka: quietly_hide_their_posts
    about: not seeing someone's posts without them knowing
    reply: Choose Mute on their profile. They are not told.
    says: |
      Can I mute a person? | sick of my aunt's politics in my feed but she'd notice if I unfollowed | see less of him without blocking | silence Jen's posts
  removeFollower:
    aka: drop_subscriber
    about: making someone stop following
    says: |
      remove a follower | An old coworker follows me and I'd like him off the list | no block, just make her stop following me | kick these bots off my followers
  followerCountDropped:
    aka: audience_shrank
    about: followers suddenly decreased
    says: |
      Why did my followers drop? | 12k last night, 9k this morning | I didn't remove anyone but 300 people are gone | lost half my audience
  followLimitReached:
    aka: cannot_add_more_people
    about: the user cannot follow more accounts
    reply: You can follow up to 7,500 accounts.
    says: |
      hit the follow limit | It won't let me add anyone past 7500 | says action blocked, you've followed too many today | max ppl i can follow?
  editPostCaption:
    aka: fix_text_under_photo
    about: changing the words of a post
    says: |
      How do I edit a caption? | spelled Edinburgh wrong under my pic | change the wording without deleting the post | add hashtags afterwards
  deletePost:
    aka: take_down_my_photo
    about: removing one's own post
    says: |
      delete a post | Put something up drunk last night and it has to go | bin the photo and caption both, I won't want to recover it | take my last reel down
  recoverDeletedPost:
    aka: undo_photo_removal
    about: getting back a post the user removed
    says: |
      Can I recover a deleted post? | binned my graduation pics by accident | I hit delete instead of edit, bring it back | recently deleted folder where
  schedulePost:
    aka: publish_later
    about: posting at a later time
    says: |
      schedule a post | I want it to go live at 7am while I'm asleep | can I upload now and have it appear Friday | queue for xmas day
  postUploadFailed:
    aka: publishing_error
    about: a post does not go up
    says: |
      My post won't upload | bar gets to 90% and then says try again | not removed, it never went up at all, just errors | reel stuck on processing
  postRemovedByModerators:
    aka: guideline_takedown
    about: the platform took a post down
    says: |
      why did you remove my post | It's a painting, not nudity, and you pulled it | someone reported my video and now it's gone for violating guidelines | unfair takedown
  turnOffComments:
    aka: disable_replies
    about: stopping all comments on a post
    says: |
      Turn off comments | want to share the news without anybody writing underneath | keep the post but let nobody reply | no comments on this one
  filterOffensiveComments:
    aka: hidden_words
    about: hiding comments with chosen words
    says: |
      how do I filter nasty comments | Can anything with the word fat be hidden automatically? | leave comments on but screen out swearing | keyword blacklist
  removeTagOfMe:
    aka: untag_myself
    about: taking one's name off another's photo
    says: |
      remove a tag of me | Friend linked my name to an awful pic and it shows on my profile | she can keep the post, I just don't want to be tagged | untag
  hideStoryFromSomeone:
    aka: restrict_story_audience
    about: keeping stories from chosen people
    says: |
      Hide my story from one person | called in sick, boss mustn't see today's beach clips | keep dad as a follower but no stories for him | story for everyone except Liam
  seeStoryViewers:
    aka: who_watched
    about: the list of people who saw a story
    reply: Swipe up on your story to see the list.
    says: |
      who viewed my story | Is there a way to tell if my crush watched it? | can I see which followers opened my story | viewer list
  reportImpersonation:
    aka: someone_posing_as_me
    about: an account pretends to be the user
    says: |
      Someone is impersonating me | there's a second me messaging my friends about crypto | fake account with my photo and nearly my username | clone profile
  reportStolenPhoto:
    aka: copyright_complaint
    about: someone uses the user's work without permission
    says: |
      someone stole my photo | A brand is using my sunset shot in ads with the watermark cropped | they aren't posing as me but they repost my art as theirs | DMCA
  applyForVerifiedBadge:
    aka: request_blue_check
    about: asking for verification
    reply: Apply under Settings, then Verification.
    says: |
      How do I apply for verification? | I'm a TV journalist and ought to have the tick | how many followers for the badge | blue check pls
  downloadMyData:
    aka: export_archive
    about: getting a copy of everything
    reply: We will email your archive within two days.
    says: |
      download my data | I'd like ten years of pics and chats on my hard drive | before I delete the account can I get a copy of it all | export zip
unsupported: |
  how do I go live | why am I seeing so many ads | can I get paid for my videos | what's the best time of day for likes | forgot my password | unsend a DM
