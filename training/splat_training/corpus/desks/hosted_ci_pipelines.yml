intents:
  build.trigger_manually:
    aka: runPipelineNow
    about: starting a build by hand
    says: |
      how do I trigger a build manually | I want to kick one off without pushing an empty commit | can't wait for the schedule, run main now | is there a run button
  build.schedule:
    aka: cronPipeline
    about: running builds at set times
    says: |
      Can I schedule a build? | we'd like the full suite to go every night at 2 | trigger it automatically each Monday | cron syntax for nightlies
  build.cancel:
    aka: abortRun
    about: stopping a running build
    says: |
      cancel this build | Pushed the wrong thing and it's halfway through compiling, kill it | stop 4412 before it gets to deploy | abort all running jobs
  build.retry_failed:
    aka: rerunRedJobs
    about: running failed jobs again
    says: |
      retry the failed build | one flaky test went red, give it another go | Can I rerun only the job that timed out? | rerun 881
  build.stuck_in_queue:
    aka: jobNeverStarts
    about: a build is waiting and does not start
    says: |
      My build is stuck in the queue | yellow dot for 50 minutes and not a single step has begun | runners show online but the job's still waiting | pending forever
  build.not_triggered_on_push:
    aka: commitIgnored
    about: pushing creates no build
    says: |
      pushes aren't triggering builds | Merged three PRs and the dashboard shows nothing new | it's not even in the queue after I push | commit a41f got no run at all
  build.timed_out:
    aka: jobExceededDuration
    about: a build was stopped for running too long
    says: |
      my build timed out | Dies at exactly the one hour mark every time | I didn't cancel it, it says exceeded maximum execution time | e2e needs longer than 60m
  build.out_of_memory:
    aka: oomKilled
    about: a build ran out of RAM
    says: |
      Build runs out of memory | webpack gets killed with exit 137 | log ends in JavaScript heap allocation failed | 4GB not enough for gradle
  logs.download:
    aka: exportConsoleOutput
    about: saving build output
    says: |
      how to download build logs | need the whole console output as a text file for a vendor | not the artifacts, I want the raw log saved locally | export stdout of job 12
  logs.retention:
    aka: consoleHistoryLifetime
    about: how long build output is kept
    reply: Logs are kept for ninety days.
    says: |
      How long are logs kept? | auditors may want to read last year's console output, will it be there | do logs expire if I don't download them | log ttl
  artifact.upload:
    aka: saveBuildOutputs
    about: keeping files a build produces
    says: |
      how do I upload an artifact | the APK gets made and then is thrown away with the container, I want it kept | which step stores the coverage report so QA can download it | persist dist folder
  artifact.download:
    aka: fetchBuildOutputs
    about: getting files from a finished build
    says: |
      Where do I download artifacts? | I need the installer that last night's run made | upload step passed, so where do I grab the zip | curl the jar from run 77
  artifact.size_limit:
    aka: maxOutputFile
    about: the largest allowed artifact
    reply: Each artifact may be up to 5 GB.
    says: |
      what's the max artifact size | Our disk image is 9 gigs, will that fit? | upload says 413 payload too large | how big can the zip be
  cache.enable:
    aka: reuseDependencies
    about: setting up dependency caching
    says: |
      How do I enable caching? | every run fetches all of npm from scratch, can we keep it between runs | never had a cache, is there a clear example for pip | reuse .m2 across jobs
  cache.clear:
    aka: purgeStoredDependencies
    about: throwing away the cache
    says: |
      clear the cache | It keeps restoring a corrupt node_modules, I want a clean slate | leave caching enabled but wipe what's there | bust cache key v3
  secret.add:
    aka: storeCredential
    about: storing a new secret variable
    says: |
      how do I add a secret | The script needs our npm token and I don't want it in the repo | where do deploy keys go so they're masked | new encrypted env var
  secret.empty_in_job:
    aka: credentialNotInjected
    about: a stored secret is not available to the job
    says: |
      My secret is empty in the job | DB_URL is in settings but the script sees a blank string | I added the secret yet fork PRs get undefined | token var unset at runtime
  secret.leaked:
    aka: credentialExposed
    about: a secret was shown publicly
    reply: Revoke it now, then delete the log.
    says: |
      a secret got leaked | Somebody echoed our AWS key and the project's public | prod password is in the logs in plain text | token exposed, help
  runner.register:
    aka: addSelfHostedAgent
    about: connecting one's own build machine
    says: |
      How do I register a runner? | we've a spare server in the office and want jobs to go on it | need to add our own agent, it has more memory | self hosted setup
  runner.offline:
    aka: agentUnreachable
    about: a build machine shows as disconnected
    says: |
      runner shows offline | Our box is powered on but you say last contact 3 hours ago | registered fine last month, now the agent is greyed out | linux-02 lost heartbeat
  runner.remove:
    aka: decommissionAgent
    about: taking a build machine off the account
    says: |
      remove a runner | We sold that server, take it off the list | how do I delete the old offline agents | deregister linux-01
  runner.macos_support:
    aka: appleMachinesAvailable
    about: whether Mac machines are offered
    says: |
      Do you have macOS runners? | we ship an iPhone app and need Xcode | rather not register my own Mac, do you host them | M2 available?
  deploy.rollback:
    aka: revertRelease
    about: going back to the previous release
    says: |
      roll back the deploy | Prod is on fire, put yesterday's version back | the release I approved is broken, undo it | back to v2.3.1 now
  deploy.require_approval:
    aka: manualReleaseGate
    about: needing a sign-off before release
    says: |
      make deploys need approval | Nothing should reach production until Sara clicks OK | can the build pause for a manual sign-off before release | add a gate on prod
  minutes.check_usage:
    aka: computeConsumed
    about: how many build minutes are used
    says: |
      How many minutes have we used? | are we close to this month's allowance | before I buy more, show me what's left | usage by repo for March
  minutes.buy_more:
    aka: topUpCompute
    about: purchasing extra build minutes
    says: |
      buy more minutes | we've burned the allowance and it's only the 12th, take our money | usage is at 100%, add another pack | 5000 extra please
  minutes.price:
    aka: computeRates
    about: what build minutes cost
    reply: Linux minutes cost one cent each.
    says: |
      What does a build minute cost? | what would 300 hours a month come to | is the rate higher on macOS | per min pricing
  notifications.slack:
    aka: chatAlerts
    about: posting build results to Slack
    says: |
      set up Slack notifications | I want the team channel pinged when main goes red | post failed deploys to slack | results into our eng channel?
unsupported: |
  how do I resolve a merge conflict | can I get a status badge for the readme | invite a teammate | do you have a SOC 2 report | migrate us from Jenkins | why is my regex wrong
