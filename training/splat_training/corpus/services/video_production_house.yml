intents:
  project.brief:
    aka: new_video | commission_film
    about: Client commissions a new video.
    form: client_co video_kind runtime budget deadline need_script concept
    reply: A producer will send a treatment.
    says: |
      we need a video | Our launch needs something people will actually watch. | can you guys film for us
      {video_kind} for {client_co}, about {runtime} seconds | we have {budget} for a {video_kind} | I'm with {client_co} and need a film by {deadline}
      {runtime} second spot, [we've written the script](need_script=false) | what could you make for {budget} by {deadline} | looking for a crew and editor | want a film [of happy customers talking about us](video_kind=testimonial)
  project.revise:
    aka: request_edit | change_cut
    about: Client asks for changes to a draft.
    form: project_code changes deadline
    reply: The editor has your notes.
    says: |
      watched the draft, few notes | boss isn't sold on the first cut | needs another pass
      tweak the {changes} on {project_code} | can you redo {changes} by {deadline} | feedback on {project_code}
      not feeling the {changes} | v2 of {project_code} by {deadline} please | nearly there but not quite | {changes} should be different
  faq.rights:
    aka: ask_ownership
    about: Who owns and may use the finished film.
    reply: You own the final film once it is paid for.
    says: |
      who owns the copyright | can we run it on TV too | is usage time limited | May we repost it anywhere? | do we pay royalties | will it be ours outright | is the license worldwide
  faq.raw_footage:
    aka: ask_rushes
    about: Getting unedited material.
    reply: Rushes are supplied on a drive for a fee.
    says: |
      can we get the raw files | I want everything you shot | do you hand over rushes | Are the outtakes available? | our in-house guy wants the unedited clips | how long do you keep the originals | b-roll copies?
  faq.turnaround:
    aka: how_long
    about: Typical production time.
    reply: Most projects take four weeks.
    says: |
      how long does a video take | typical lead time | How soon after the shoot is a draft ready? | do you do rush jobs | weeks or months? | whats the usual timeline | is editing slow
  link.broken:
    aka: download_issue
    about: Cannot open or download a delivery.
    reply: We will send a fresh link.
    says: |
      link expired | it wants a password | download dies halfway | The review page is blank. | file won't open | getting a 404 | says access denied
slots:
  client_co:
    kind: company
    aka: brand
    about: Commissioning business.
    asks: Which company? | Who do you work for?
    says: |
      I'm with {} | it's for {} | the brand is {} | on behalf of {}
  video_kind:
    kind: choice
    aka: format
    about: Type of video.
    asks: What kind of video? | What are we making?
    values:
      advert: commercial | promo
      explainer: explainer | how-to
      testimonial: testimonial | case study
      event: event recap | highlights reel
    implies:
      advert: something to sell it in a TV break | a punchy buy-now thing
      explainer: walk people through the way it works | make the product easy to understand
      testimonial: happy customers on camera | clients saying why they love us
      event: cover our conference | capture the gala night
    says: |
      we want a {} | thinking {} | it'd be a {} | {} style
  runtime:
    kind: number
    range: 15 180
    aka: length_sec
    about: Length in seconds.
    asks: Runtime in seconds? | How long should it be?
    says: |
      {} seconds | keep it to {} secs | a {} second cut | runs about {} seconds
  budget:
    kind: money
    range: 1500 60000
    aka: spend
    about: Available budget.
    asks: What's the budget? | How much can you put in?
    says: |
      we have {} | budget of {} | finance approved {} | capped at {}
  deadline:
    kind: date
    aka: due
    about: Delivery date.
    asks: What's the deadline? | When do you need it?
    says: |
      due {} | need it by {} | goes live {} | deliver before {}
  need_script:
    kind: bool
    aka: scriptwriting
    about: Whether we write the script.
    asks: Do you need a script? | Should we write the words?
    implies:
      true: please write it for us | we've no script yet | none of us can write | we need a copywriter too
      false: script's done | our agency wrote it | we'll supply the words | no writing needed
  concept:
    kind: free
    aka: idea
    about: The creative idea.
    asks: What's the concept? | What should viewers see?
    values: |
      follow one parcel from our warehouse to a kid's birthday party | founder talks to camera while walking the factory floor | Moody close-ups of the product with no dialogue, then the logo | staff lip sync in one long take | a day in the life of a nurse who uses our app, warm and a bit funny, ending at sunrise
    says: |
      the idea is {} | picture this, {} | we imagine {} | concept would be {}
  project_code:
    kind: code
    aka: job_id
    about: Project identifier.
    asks: Project code? | What's the ID on the review page?
    values: VID-%%%% | P%%%?
    says: |
      project {} | it's {} on the review page | job {} | our code is {}
  changes:
    kind: list
    aka: edit_areas
    about: Parts to revise.
    asks: What changes do you need? | Which parts aren't working?
    values: music | color grade | captions | intro | voiceover | end card | pacing | logo animation | lower thirds
    says: |
      fix the {} | rework the {} | we don't like the {} | notes are on the {}
