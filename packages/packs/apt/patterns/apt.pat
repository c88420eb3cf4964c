pattern apt {
  command  apt-get | apt install | apt reinstall | apt remove | apt purge | apt autoremove | apt update
         | apt upgrade | apt full-upgrade | dpkg -i | dpkg --install | dpkg --configure
  detect   "Reading package lists...{...}" | "{:int} upgraded, {:int} newly installed, {...}"
         | "Preparing to unpack {:text}.deb ..." | "Processing triggers for {:word} ({:word}) ..."
  category status

  noise "{:Reading package lists|Building dependency tree|Reading state information|Calculating upgrade|Solving dependencies}...{...}"
      | "{:Get|Hit|Ign}:{:int} {...}" | "Need to get {:text} of archives." | "After this operation, {...}"
      | "(Reading database ...{...}" | "Selecting previously unselected package {...}" | "Preparing to unpack {...}"
      | "{:Unpacking|Setting up|Removing|Processing triggers for|Purging configuration files for} {:word} ({:text}) ..."
      | "Conf {:word} {:(|[}{...}" | "Preconfiguring packages ..." | "Extracting templates from packages: {...}"
      | "debconf: {...}" | "update-alternatives: {:using|warning: skip creation of} {...}" | "Created symlink {...}"
      | "WARNING: apt does not have a stable CLI interface.{...}" | "Use '{:text} autoremove' to remove {...}"
      | "invoke-rc.d: {:could not determine current runlevel|policy-rc.d denied execution}{...}"
  noise "The following {:additional|NEW} packages will be installed:" | "{:Suggested|Recommended} packages:"
      | "The following packages will be upgraded:" | "The following package{: was|s were} automatically installed {...}"
      | "{:Installing|Installing dependencies|Upgrading}:"
    while "  {...}"
  noise "Some packages could not be installed. {...}" through "The following information may help {...}"

  note "The following packages {:will be REMOVED|will be DOWNGRADED|have been kept back}:" | "REMOVING:" while "  {...}"
  note "{:word} is already the newest version {...}" | "{:int} package{:s|} can be upgraded. {...}"
  note "Errors were encountered while processing:" while " {...}"

  # The second form is that of apt 3.
  tally "{upgraded:int} upgraded, {installed:int} newly installed, {?{:int} reinstalled, }{?{:int} downgraded, }{removed:int} to remove and {...}"
      | "  Upgrading: {upgraded:int}, Installing: {installed:int}, {...}Removing: {removed:int}, {...}"
      | "Fetched {fetched} in {:text} ({:text}/s)"

  problem "E: {message}" while "  {...}"
  problem "The following packages have unmet dependencies:" | "Unsatisfied dependencies:" while " {...}" { limit 40 }
  problem "dpkg: {:error|dependency problems}{...}" while " {...}"
  warning "W: {message}"
  warning "Err:{:int} {source}" while "  {...}" { set message "could not fetch {source}" }

  # These are the counts of the plan, which apt prints before it acts, and also when it only simulates.
  summary "{sum(installed)} to install[, {sum(upgraded)} to upgrade][, {sum(removed)} to remove]"
  summary "fetched {last(fetched)}"
}

pattern apt-query {
  command  apt list | apt search | apt show | apt policy | apt-cache | dpkg -l | dpkg -L | dpkg -s | dpkg-query
  category data
}
