# Diagnostics are drawn in a box, except with -no-color.
fragment terraform-diagnostic {
  find   "{?│}  on {file} line {line:int}{?, in {:text}}:"
  drop   /^[│\s]*(?:├─+)?$/ | "╵"
  source /^│?\s+\d+: (?<text>.*)/
  keep   /^[│\s]*(?<text>.+)/
}

pattern terraform {
  command  terraform plan | terraform apply | terraform destroy | terraform validate | terraform init | terraform test
         | tofu plan | tofu apply | tofu destroy | tofu validate | tofu init | tofu test
  unless   -json
  detect   "{:Terraform|OpenTofu} will perform the following actions:" | "Plan: {...}{:int} to add, {:int} to change, {...}"
         | "{:Apply|Destroy} complete! Resources: {...}" | "│ on {:text}.{:tf|tofu|hcl} line {:int}{...}"
  category status

  noise "{:text}: {:Refreshing state|Reading|Creating|Modifying|Destroying|Importing|Preparing import}...{...}"
      | "{:text}: Still {:word}... [{...}" | "{:text}: {:Read|Creation|Modifications|Destruction|Import} complete{...}"
      | "{:Terraform|OpenTofu} will perform the following actions:" | "Initializing {:the backend|provider plugins|modules}..."
      | "- {:Finding|Installing|Reusing previous version of|Using previously-installed} {:word}/{...}" | "╷" | /^─{70,}$/
      | "  run \"{:text}\"... {:pass|skip}" | "{:word}.tftest.hcl... {...}"
  noise "{:Terraform|OpenTofu} {:used the selected providers|has compared your real infrastructure|has created a lock file} {...}"
      | "Note: You didn't use the -out option {...}" | "You may now begin working with {...}" | "If you ever set or change modules {...}"
    until ""

  # A new resource shows the values that are known, and a destroyed one its address. Any other shows what changes in it.
  note /^ {2}# (?<text>.+ will be created)$/ through /^ {4}\}$/ {
    drop has " resource \"" | has "= (known after apply)" | /^ +[}\])]+,?$/
    keep /^ {4}(?<text>.+)/
  }
  note /^ {2}# (?<text>.+ will be (?:destroyed|read during apply))$/ through /^ {4}\}$/ {
    keep /^ {2}# \(/
    otherwise drop
  }
  note /^ {2}# (?<text>.+ (?:will be|must be|has moved|has changed|has been|is tainted|will no longer).*)/ through /^ {4}\}$/ {
    keep  has "# forces replacement" | /^ {2}# \(/
    drop  has " resource \"" | /^ +~ id += .* -> \(known after apply\)$/
    keep  /^ {4}(?<text> +(?:[-+~] |[}\]] -> ).*)/
    otherwise drop
  }
  note "Changes to Outputs:" while " {...}"
  note "Outputs:" while /^[\w-]+ = |^[\s\]})]|^$/
  note "Note: Objects have changed outside of {...}" | "Saved the plan to: {...}" | "  run \"{:text}\"... {:fail|error}"

  problem "│ Error: {message}" through "╵" { use terraform-diagnostic }
  warning "│ Warning: {message}" through "╵" { use terraform-diagnostic }

  tally "Plan: {plan}." | "{:Apply|Destroy} complete! Resources: {applied}."
      | "{:Success|Failure}! {passed:int} passed, {failed:int} failed{...}"
      | /^(?<state>No changes)\. / | /^Success! (?<state>The configuration is valid)/
      | /^(?:Terraform|OpenTofu) has been (?<state>successfully initialized)!$/

  summary "[{sum(failed)} failed, ]{sum(passed)} passed"
  summary "{last(applied)}"
  summary "planned {last(plan)}"
  summary "{last(state)}"
}

pattern terraform-plain {
  label    "terraform"
  command  terraform -no-color | tofu -no-color
  detect   "  on {:text}.{:tf|tofu|hcl} line {:int}{...}"

  problem "{severity:Error|Warning}: {message}" lines 30
    until "{:Error|Warning}: {...}" | "{:Success|Failure}! {...}" | "{:Apply|Destroy} complete! {...}" | "Plan: {...}"
        | "{:Terraform|OpenTofu} {:used|will|has} {...}" | "No changes. {...}" | "  run \"{...}" | /^─{70,}$/ {
    use terraform-diagnostic
  }
}

# With this flag, 2 means that the plan has changes.
pattern terraform-exit-code {
  command  terraform plan -detailed-exitcode | tofu plan -detailed-exitcode
  category status
  answers  2
}

pattern terraform-show {
  command  terraform show | terraform output | terraform state | tofu show | tofu output | tofu state
  category content

  section "# {title}:"
}
