intents:
  GetHeadlines:
    aka: top_stories
    says: |
      Give me this morning's top headlines | I've been offline all weekend, what happened in the world? | Nothing specific to search, just the main news from Kenya | What's leading on the BBC?
  SearchArticle:
    aka: find_news_piece
    says: |
      Search for articles about the Panama Canal drought | The Guardian ran something on octopus farms last month, dig it out | Skip the headlines and find that Hindu piece on metro fares | Look up Snow Fall by John Branch
  SaveArticle:
    aka: read_later
    reply: Saved for later.
    says: |
      Save this article for the weekend | This is long and my stop is next, keep it for tonight | Don't read it aloud now, bookmark the Wired story | Put The Really Big One in Long Reads
  ShareArticle:
    aka: forward_story
    says: |
      Share this article with Uncle Dele | Pooja was asking about the new visa rules, she should see this | Email the Reuters story I saved to my boss | Send that op-ed to Book Club
  ReadArticleAloud:
    aka: narrate_story
    says: |
      Read this article aloud to me | My hands are in the dough, so speak the rest of that story | I'd like to listen to the Atlantic essay I saved | Voice the Daily Nation editorial, a bit slower
  CheckFact:
    aka: is_it_true
    says: |
      Fact check the claim that bananas are radioactive | My aunt forwarded that schools are shut all of March, is it real? | That trending video of a shark on the freeway, is it a hoax? | Did NASA really say that?
  FollowTopic:
    aka: track_subject
    says: |
      Follow the topic of electric cars | From now on I want anything about Chandrayaan in my feed | Keep bringing me articles on the Sudan talks | More on housing policy every day please
  MuteTopic:
    aka: hide_subject
    reply: You won't see that subject.
    says: |
      Mute the topic of the royal family | I haven't seen the finale, so keep Succession away from me | I follow politics but want no more election stories | Enough Kardashians in my feed
  GetTrending:
    aka: whats_viral
    says: |
      What's trending in Nigeria right now? | Everybody online seems worked up today, what's the big meme? | Which posts are going viral this evening? | Top hashtags in Mumbai
  CreatePost:
    aka: publish_status
    says: |
      Create a post saying we're engaged | Tell all my followers the shop reopens today | Share on Facebook that I finished my thesis | Tweet good luck Bafana Bafana
  SchedulePost:
    reply: It will go out at that time.
    aka: publish_later
    says: |
      Schedule this post for nine tomorrow | I'll be on a plane at midnight but the birthday tribute must go out then | Create it now and hold it until Friday at six | Queue the sale teaser for 1 March
  DeletePost:
    aka: take_down_status
    says: |
      Delete the post I made last night | I regret that rant about my landlord, make it disappear | Take down the beach selfie, comments and all | Remove my tweet about Elon
  LikePost:
    aka: react_with_heart
    says: |
      Like Amina's latest post for me | Jorge's puppy picture is adorable, give it a heart | No comment, just a thumbs up on Deepa's update | React with a laugh to Ben's meme
  CommentOnPost:
    aka: reply_under_status
    says: |
      Comment congratulations on Tasha's post | Under Wale's graduation picture write so proud of you | A like isn't enough, put looks delicious below Mei's cake | Reply see you there on Rob's announcement
  ReportPost:
    aka: flag_content
    reply: Moderators will take a look.
    says: |
      Report this post as a scam | Somebody put up a cruel picture of my classmate and the moderators should know | That giveaway ad is fake, flag it so they delete it | This one is hate speech
  GetPostStats:
    aka: views_and_reach
    says: |
      Show me the stats on yesterday's post | Did anyone actually see my pottery reel? | How many likes and shares did the wedding photo get? | Reach on Monday's thread
  FollowAccount:
    aka: subscribe_to_person
    says: |
      Follow the account of Trevor Noah | I enjoy whatever Harsha Bhogle says and want him in my feed | I like her posts, so add Chef Hilda to the people I see | Follow back Nomsa
  BlockAccount:
    reply: They can't contact you any more.
    aka: ban_person
    says: |
      Block the account dave_2291 | My ex keeps turning up in my messages and I want him unable to reach me | Muting isn't enough, bar Carla from my profile | Ban CryptoKing from contacting me
  SendDirectMessage:
    aka: private_note
    says: |
      Send a direct message to Lina asking for her address | Quietly tell Arun that I can't make Friday | Not as a comment, write to Joy privately that her link is broken | DM Pete running late
  GetNotifications:
    aka: what_did_i_miss
    says: |
      Read me my new notifications | There's a red 14 on the bell, what's all that about? | Has anyone tagged or followed me since lunch? | Any mentions overnight?
  StartLivestream:
    aka: go_live
    reply: You're live.
    says: |
      Start a livestream called Sunday Baking | The parade is passing now and I want my followers watching with me | Not a recorded video, put me on air on Instagram | Go live on Twitch
  SearchVideo:
    aka: find_clip
    says: |
      Search for videos on tying a gele | There's a clip of a panda sneezing that I want to show my son | Find Mark Rober's squirrel maze but don't play it yet | Look for Khaby Lame shorts
  AddToWatchLater:
    aka: queue_clip
    says: |
      Add this video to watch later | It's an hour long and I'm at work, keep the clip for tonight | Save the Veritasium one from that search to my queue | Line up that TED talk for Sunday
  UpdateProfilePhoto:
    aka: change_avatar
    says: |
      Update my profile photo with the latest selfie | The little circle still shows me with a beard from 2018 | Don't post it, use the Paris picture as my avatar | New DP, the one in the green sari
  SignPetition:
    reply: Your name has been added.
    aka: back_campaign
    says: |
      Sign the petition to save Aarey forest | I agree the library should stay open, add my name to theirs | Put me on the campaign from that article about bus fares | Count me among the backers of Clean Air Now
  FindRepresentative:
    aka: who_is_my_mp
    says: |
      Find my representative for zip code 30310 | I'd like to complain to whoever speaks for Croydon in Parliament, who is it? | Who won the election for my ward and how do I reach them? | MLA for Malleshwaram
  GetElectionResults:
    aka: who_won_the_vote
    says: |
      Show me the election results for Ghana | Polls closed in Georgia three hours ago, who's ahead? | How many representatives did Labour end up with? | Seat tally in Bihar
  SubscribeNewsletter:
    aka: get_email_digest
    says: |
      Subscribe me to the Morning Brew newsletter | I'd like Semafor Africa landing in my inbox each day | Sign me up for the weekly email of NYT headlines | Get me on Heather Cox Richardson's Substack
unsupported: |
  Order more dog food | What's 15 times 32? | Find a barber nearby | Turn off the kitchen lights | Book a train to York | How long do I boil an egg?
