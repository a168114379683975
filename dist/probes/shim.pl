# Stands first on PATH as `docker`, `docker-compose` and `sleep`. It takes back what we added, so that none of it
# reaches a container or a build, tells the watcher that a call starts, and then becomes the real program.
our %CONFIG;

my ( $AF_UNIX, $SOCK_STREAM, $F_DUPFD ) = ( 1, 1, 0 );
my $WATCHER_TIMEOUT_S = 2;
my $SPARE_DESCRIPTOR  = 20;    # Above those that shell scripts use.

sub send_words {
    my ( $watcher, @words ) = @_;
    local $SIG{PIPE} = 'IGNORE';
    return syswrite $watcher, pack 'N/a', join "\0", @words;
}

# This comes first, so that the watcher reads the processes above us while we prepare the rest.
sub greet_watcher {
    local $^F = -1;    # The socket closes at the exec even if it took the place of a closed stream.
    socket my $watcher, $AF_UNIX, $SOCK_STREAM, 0 or return;
    connect $watcher, pack 'H*', $CONFIG{address} or return;
    my %of_runner = map { defined $ENV{$_} ? ( $_ => $ENV{$_} ) : () } @{ $CONFIG{runner_variables} };
    return send_words( $watcher, 'exec', $$, getppid, q{}, q{}, %of_runner ) ? $watcher : undef;
}

# The whole environment goes along, so that its secrets can be kept out of the journal.
# Waits for the watcher's answer: a pid that is gone cannot be watched.
sub announce {
    my ($watcher) = @_;
    my @variables = map { "$_=$ENV{$_}" } keys %ENV;
    send_words( $watcher, scalar @variables, @variables, $CONFIG{name}, @ARGV ) or return;
    vec( my $ready = q{}, fileno $watcher, 1 ) = 1;
    return if select( $ready, undef, undef, $WATCHER_TIMEOUT_S ) < 1;
    sysread $watcher, my $answer, 1 or return;

    # Without a pidfd, the watcher learns of the end when this socket closes, so a copy has to survive the exec.
    fcntl $watcher, $F_DUPFD, $SPARE_DESCRIPTOR if $answer eq 'k';
    return;
}

# A shim's path stands for the program that it would run now, which an earlier step may have changed.
sub restore_paths {
    my ($text) = @_;
    $text =~ s{(\Q$CONFIG{bin}\E/([\w.-]+))}{ my ( $shim, $name ) = ( $1, $2 ); next_program($name) // $shim }ge;
    return replace_all( $text, $CONFIG{undo} );
}

# A script can copy our paths into any argument or variable, as in `-v $(which docker):/bin/docker`.
sub take_back_our_paths {
    remove_our_variables( @{ $CONFIG{variables} } );
    $_ = restore_paths($_) for grep { index( $_, $CONFIG{mark} ) >= 0 } @ARGV, @ENV{ grep { $_ ne 'PATH' } keys %ENV };
    remove_shims_from_path();
    return;
}

my $watcher = $CONFIG{address} && greet_watcher();
my $real    = real_program();
take_back_our_paths() if $CONFIG{undo};
announce($watcher)    if $watcher;
undef $watcher;

# Each line that Perl compiles delays every call, and few calls have an env file.
do $CONFIG{env_file_script} if $CONFIG{env_files} && grep { index( $_, '--env-file' ) == 0 } @ARGV;
become( $real, $CONFIG{name}, @ARGV );
