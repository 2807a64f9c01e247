// The scripts know no entry. On each Tab they ask cmddict, whose answer is a line that says `file`, `directory` or
// `words`, then a line for each word, with a tab before its description. No part of an answer is ever evaluated.

export type Shell = 'bash' | 'zsh' | 'fish'

const bash = (programs: string): string => String.raw`# Add to ~/.bashrc: eval "$(cmddict completion bash)"
_cmddict() {
  local words=("$1") glue= word kind index
  # bash leaves quotes in and splits words at = and :, while cmddict needs them bare and whole.
  for ((index = 1; index <= COMP_CWORD; index++)); do
    word=§{COMP_WORDS[index]//\\/}
    word=§{word#[\"\']}
    word=§{word%[\"\']}
    if [[ $word == [=:] || ( $glue && $COMP_LINE == *"§{words[§{#words[@]} - 1]}$word"* && $word ) ]]; then
      words[§{#words[@]} - 1]+=$word
    else
      words+=("$word")
    fi
    [[ $word == [=:] ]] && glue=1 || glue=
  done
  local current=§{words[§{#words[@]} - 1]}
  local settled=§{current%"§{2//\\/}"}
  COMPREPLY=()
  {
    read -r kind
    while IFS=$'\t' read -r word _; do
      printf -v word %q "§{word#"$settled"}"
      COMPREPLY+=("$word")
    done
  } < <(command cmddict __complete -- "§{words[@]}" 2>/dev/null)
  case $kind in
    file) compopt -o default 2>/dev/null ;;
    directory) compopt -o dirnames 2>/dev/null ;;
  esac
  return 0
}
complete -F _cmddict ${programs}
`

const zsh = (programs: string): string => String.raw`#compdef ${programs}
# Add to ~/.zshrc, after compinit: eval "$(cmddict completion zsh)"
_cmddict() {
  local -a lines described
  local line word
  lines=("§{(@f)$(command cmddict __complete -- "$service" "§{(@Q)words[2,CURRENT-1]}" "§{(Q)PREFIX}" 2>/dev/null)}")
  for line in "§{(@)lines[2,-1]}"; do
    word=§{line%%$'\t'*}
    described+=("§{§{word//\\/\\\\}//:/\\:}§{§{line#"$word"}/$'\t'/:}")
  done
  case $lines[1] in
    file) compset -P 1 '--*='; _files ;;
    directory) compset -P 1 '--*='; _files -/ ;;
    *) _describe -t words word described ;;
  esac
}
if [[ $funcstack[1] == _cmddict ]]; then
  _cmddict "$@"
else
  compdef _cmddict ${programs}
fi
`

const fish = (
  programs: string,
): string => String.raw`# Add to ~/.config/fish/config.fish: cmddict completion fish | source
function __cmddict_complete --argument-names program
    set -l words (commandline -opc)
    set -l current (commandline -ct | string unescape)
    set -l lines (command cmddict __complete -- $program $words[2..] "$current" 2>/dev/null)
    set -l flag (string match -r -- '^--[^=]*=' "$current")
    set -l path (string replace -r -- '^--[^=]*=' '' "$current")
    switch "$lines[1]"
        case file
            string join \n -- "$flag"(__fish_complete_path "$path")
        case directory
            string join \n -- "$flag"(__fish_complete_directories "$path" '')
        case '*'
            string join \n -- $lines[2..]
    end
end
for program in ${programs}
    complete -c $program -f -a "(__cmddict_complete $program)"
end
`

/** A program whose name a shell could read as more than a word gets no completion. */
export function completionScript(shell: Shell, programs: readonly string[]): string {
  const names = programs.filter((name) => /^\w[\w.+-]*$/.test(name)).join(' ')
  // In the templates, a section sign stands for a dollar that would otherwise start a placeholder.
  return { bash, zsh, fish }[shell](names).replaceAll('§', '$')
}
