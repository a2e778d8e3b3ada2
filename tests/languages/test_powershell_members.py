"""PowerShell's properties, enums and script variables, and the methods behind its operators."""

from resolver import check


def test_properties_and_enum_members_in_any_letter_case():
    check("""
        #- a.ps1
        enum Heat { Low; High = 2 }
        # ^ defines enum Heat, variant Heat.Low, variant Heat.High
        class Tray { $MaxSize }
        class Oven {
            [int]$MaxSize = 1
            # ^ defines field Oven.MaxSize
            hidden static [Heat]$Mode = [heat]::low
            # ^ reads a.ps1:Heat.Low
            [Tray]$Tray
            [void] Grow($MaxSize, $other) {
                $this.maxsize += $MaxSize
                # ^ writes a.ps1:Oven.MaxSize; reads nothing
                $this.Tray.MaxSize++
                # ^ writes a.ps1:Tray.MaxSize; reads a.ps1:Oven.Tray
                [Oven]::Mode = $other.MaxSize
                # ^ writes a.ps1:Oven.Mode; references a.ps1:Oven; loses MaxSize
            }
        }
    """)


def test_a_hashtable_sets_the_properties_of_the_type_that_it_becomes():
    check("""
        #- a.ps1
        class Oven { $Size; $Door }
        function New-Oven {
            [Oven]@{ Size = 1; 'Door' = 2 }
            # ^ writes a.ps1:Oven.Size, a.ps1:Oven.Door; implicit a.ps1:Oven
            New-Object Oven -Property @{ Size = 1 }
            # ^ writes a.ps1:Oven.Size
            [pscustomobject]@{ Size = 1; Oven = 2 }
            # ^ writes nothing; references nothing; loses nothing
            git Oven
            # ^ references nothing
        }
    """)


def test_a_function_sets_a_script_variable_only_by_its_scope():
    check("""
        #- a.psm1
        param($Path)
        $Path = $ErrorActionPreference = $env:HOME = 'x'
        # ^ defines nothing
        $Cache = @{}
        # ^ defines variable Cache
        . "$PSScriptRoot/b.ps1"
        function Set-Cache($Cache) {
            $script:Cache = $Cache
            # ^ writes a.psm1:Cache; reads nothing
            $script:Last = 1
            # ^ defines variable Last; writes a.psm1:Last
        }
        function Get-Cache {
            $Last = $cache
            # ^ reads a.psm1:Cache; writes nothing
            $Last
            # ^ reads nothing
        }
        Export-ModuleMember -Function Get-Cache
        #- b.ps1
        function Clear-Cache { $script:Cache = $Last }
        # ^ defines function Clear-Cache; writes a.psm1:Cache; reads a.psm1:Last
        #- other.ps1
        function Clear-Other { $script:Cache = $Last }
        # ^ writes other.ps1:Cache; reads nothing
    """)


def test_a_script_block_has_its_own_variables_and_a_global_is_everyones():
    check("""
        #- a.ps1
        $global:Settings = 0
        $count = 0
        1..3 | ForEach-Object { $count = $_ }
        # ^ writes a.ps1:count
        $prompt = { $count = 1; $count }
        # ^ writes nothing; reads nothing
        #- b.ps1
        function Reset-Settings { $global:Settings = 1 }
        # ^ defines function Reset-Settings; writes a.ps1:Settings
    """)


def test_operators_and_interpolation_are_implicit_calls():
    check("""
        #- a.ps1
        class Size {
            static [Size] op_Addition([Size]$a, [Size]$b) { return $a }
            [bool] Equals($other) { return $true }
            [int] CompareTo($other) { return 0 }
            [string] ToString() { return "" }
        }
        function Compare-Size([Size]$size, $other) {
            $size + $size -lt $other
            # ^ implicit a.ps1:Size.op_Addition, a.ps1:Size.CompareTo
            if ($size -ne $other) { "$size" }
            # ^ implicit a.ps1:Size.Equals, a.ps1:Size.ToString
            if ($size -eq $null) { "$other" }
            # ^ implicit nothing
        }
    """)
