learn.exam.files_withheld: You can download this exam's files once its results are shown.
learn.exam.withheld: Your work is recorded. Your instructor has chosen to show the results later.
learn.no_lab_named: "Name the lab to start, as in {\"lab\": \"quotas\"}."
learn.bad_offset: "`from` must be a whole number of bytes."
learn.not_running: The sandbox is not running. Start it first.
learn.start_again_lowers: Your last attempt is the one that counts, so the points that you have earned drop to 0 until you earn them again.
learn.unreachable: The sandbox is not answering. Try again in a moment.
learn.file.missing: There is no file `{{.Path}}`.
learn.file.denied: The permissions of `{{.Path}}` do not allow this.
learn.file.not_regular: "`{{.Path}}` is not an ordinary file in your home folder."
learn.file.not_text: "`{{.Path}}` is not UTF-8 text, so the editor cannot open it."
learn.file.too_large: "`{{.Path}}` is over the editor's limit of {{.MiB}} MiB."
learn.file.no_space: Your home folder is full. Delete something to save `{{.Path}}`.
learn.file.changed: "`{{.Path}}` has changed since it was read."
learn.catalogue.lead: Each one gives you a cluster of your own, and checks your work as you type.
learn.catalogue.empty: No labs are published yet
learn.catalogue.path: The path
learn.catalogue.done: "{{.Done}} of {{.Total}} finished"
learn.catalogue.others: More labs
learn.catalogue.carry_on: Where you left off
learn.catalogue.only_in: Only in {{.Languages}}
learn.catalogue.opens: Opens
learn.catalogue.due: Due
learn.catalogue.finished: Finished
learn.catalogue.begun: In progress
learn.catalogue.review: Review
learn.catalogue.cannot_run: "This lab needs real nodes, which are turned off in this installation. `kindlab doctor` tells the admin why."
learn.catalogue.closed: Not open now
learn.catalogue.open: Open
learn.catalogue.start: Start
learn.up_next: Up next
learn.continue: Continue
learn.minutes: "{{.Minutes}} min"
learn.steps: {one: "{{.Count}} step", other: "{{.Count}} steps"}
learn.steps_done: {one: "{{.Done}} of {{.Count}} step", other: "{{.Done}} of {{.Count}} steps"}
learn.score: "{{.Score}} of {{.Max}} points"
learn.worth: "Points: {{.Points}}"
learn.preview: Preview
learn.exam: Exam
learn.exam.start_confirm: You have one attempt. If there is a time limit, the clock starts when your cluster is ready, and runs even if you close the page.
learn.exam.rules: Do the tasks in any order. They are graded on your answers and on the state of the cluster at the end, so leave your work in place.
learn.exam.clock: Time left
learn.exam.hand_in: Hand in
learn.exam.hand_in_confirm: The exam ends now, and is graded as it stands. You cannot go back to it.
learn.exam.over: The exam has ended
learn.time_left: "Time left: {minutes} min"
learn.to_terminal: Skip to the terminal
learn.all_labs: All labs
learn.guide: Steps
learn.resize_guide: Width of the steps
learn.resize_tools: Height of the map and the editor
learn.menu: Actions
learn.download: Download my files
learn.keys: Keyboard and screen reader
learn.keys.switch: Move between the steps and the terminal
learn.keys.leave: Leave the terminal
learn.keys.leave_editor: Leave the editor
learn.keys.copy: Copy the selection. With none, stop the command.
learn.keys.paste: Paste into the terminal
learn.keys.lab: A command that shows the checks and takes answers, in the terminal
learn.keys.screen_reader: Let a screen reader read the terminal
learn.reset: Reset this step
learn.reset_confirm: Your cluster is rebuilt as this step expects to find it. Your points and files stay.
learn.start_again: Start again
learn.start_again_confirm: You begin a new attempt, with a new cluster and without your files. This attempt stays on record.
learn.stop: Stop the sandbox
learn.stop_confirm: The cluster is deleted, which frees its place for someone else. Your progress and files stay.
learn.step: Step {{.Number}}
learn.step.locked: locked
learn.step.open: open
learn.step.passed: passed
learn.step.skipped: skipped
learn.preparing: The checks begin when your cluster is ready for this step.
learn.playground: "Nothing is graded here, and you cannot break anything that matters. Some commands to begin with:"
learn.playground_service: "The nodes are real, so these Pods run a web server. Give them a Service, and start one more Pod as a client:"
learn.playground_fetch: "Once the client is running, have it fetch a page by the Service's name. Then find its request in the logs:"
learn.hint: Hint {{.Number}}
learn.show_hint: Show hint {{.Number}} of {{.Total}}
learn.solution: Solution
learn.skip: Show the solution and skip
learn.skip_confirm: The step is done for you. It is recorded as skipped, and earns no points.
learn.complete: Lab complete
learn.checks: Checks
learn.checks_passed: "{{.Done}} of {{.Total}} checks pass"
learn.check.passed: Passed
learn.check.not_yet: Not yet
learn.check.wrong: Not right
learn.check.unknown: Could not check
learn.check.answered: Answer saved
learn.check.question: Question
learn.check.hidden: Graded at the end
learn.check.skipped: Skipped
learn.check.pending: Waiting
learn.check.not_your_fault: This is not a verdict on your work.
learn.check.evidence: What the check sees
learn.check.expected: Expected
learn.check.observed: Observed
learn.check.locate: Show on the map
learn.check.answer: Answer
learn.check.save_answer: Save answer
learn.check.pick_all: Pick all that apply.
learn.check.tries_left: "Tries left: {{.Tries}}"
learn.check.no_tries: No tries are left.
learn.check.your_answer: "Your answer:"
learn.run: Run
learn.not_ready: The terminal is not connected yet.
learn.busy: A program has the terminal. Quit it first, or open another tab.
learn.tools: Map and editor
learn.map: Map
learn.editor: Editor
learn.console: Terminal
learn.terminal: Terminal {number}
learn.terminal_input: Terminal. Press F6 or Shift+Tab to leave it.
learn.new_tab: New terminal
learn.close_tab: Close terminal {number}
learn.close_tab_confirm: A program is open in it, and will be ended.
learn.way_out: F6 or Shift+Tab leaves the terminal
learn.reconnecting: Reconnecting…
learn.idle: Are you still there? Your progress and files are saved, but the sandbox stops in
learn.keep_running: Keep it running
learn.sandbox.queued: In the queue
learn.sandbox.starting: Cluster starting
learn.sandbox.ready: Cluster ready
learn.sandbox.stopped: Cluster stopped
learn.sandbox.failed: Cluster failed
learn.simulated: "Real API, simulated nodes: no container runs"
learn.real_nodes: "Real nodes: containers run"
learn.staff_can_see: Staff can watch and replay this terminal
learn.queued: You are number {{.Place}} in the queue
learn.queued_text: Your cluster starts by itself when there is room. You can read the step meanwhile.
learn.starting: Starting your cluster
learn.failed: Your cluster could not start
learn.stopped: The sandbox is stopped
learn.progress_kept: Your progress and files are saved.
learn.retry: Try again
learn.resume: Carry on
learn.editor.name: Name of a new file
learn.editor.new: Create the file
learn.editor.files: Your files
learn.editor.choose: Pick a file, or name a new one. What you type is saved to your home folder.
learn.editor.conflict: The shell changed this file while you were editing. Its lines are shown in red.
learn.editor.keep_mine: Save mine, and a copy of the shell's
learn.editor.take_theirs: Use the shell's
learn.editor.label: Contents of {path}
learn.editor.saved: Saved
learn.editor.saving: Saving…
learn.editor.unsaved: Not saved yet. {reason}
